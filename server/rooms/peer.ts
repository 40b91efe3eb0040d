import type { Frame, Refusal, RejoinReason, Welcome } from '../../common/protocol.ts'

/** One connection, as a room sees it. */
export interface Peer {
  readonly id: string
  askToRejoin(reason: RejoinReason): void
}

/** Sends one frame to many peers, encoding it once. */
export type Broadcast = (peers: readonly Peer[], frame: Frame) => void

/** A callback rather than a result, so that no frame can slip out between the answer and its sending. */
export type Reply = (answer: Welcome | Refusal) => void
