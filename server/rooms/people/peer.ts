import type { EditName } from '../../../common/document/edit.ts'
import type { Frame, RefusalReason, RejoinReason } from '../../../common/protocol/messages.ts'
import type { KnownKeys } from '../../../common/protocol/rules.ts'

/** One connection, as a room sees it. */
export interface Peer {
  readonly id: string
  askToRejoin(reason: RejoinReason, edit?: EditName): void
  tellKeys(keys: KnownKeys): void
  /** Says why, and ends the connection once any answer under way has been sent. */
  dismiss(reason: RefusalReason): void
}

/** Sends one frame to many peers, encoding it once. */
export type Broadcast = (peers: readonly Peer[], frame: Frame) => void
