import { encodeAny } from 'lib0/buffer'
import { hashOf } from '../maze/fingerprint.ts'
import type { EpochStart } from './document.ts'
import type { EditName } from './edit.ts'

/** Announces the next epoch. A peer that holds all of the last one computes the new base itself. */
export interface Turn {
  readonly epoch: string
  /** How many of the last edits stay unfolded. */
  readonly tailLength: number
  readonly shapedBy?: EditName
  /** What an undo, redo or revert has changed in archived epochs, which peers do not hold. */
  readonly correction?: Uint8Array
  /** Of the new base. No later message would correct a peer that had computed it wrongly. */
  readonly checksum: number
}

export function turnTo(epoch: string, start: EpochStart, correction?: Uint8Array): Turn {
  const { tail, shapedBy } = start
  const checksum = checksumOf(start)
  return { epoch, tailLength: tail.length, shapedBy, checksum, ...(correction && { correction }) }
}

export function checksumOf({ maze, tail, clock }: EpochStart): number {
  const { kind, title, width, height, start, goals, teleporter, packedCells, grid, moves } = maze
  const markers = [start, goals, teleporter?.from, teleporter?.to]
  const tailStart = [tail[0]?.clock, tail[0]?.lane]
  const rest = encodeAny([kind, grid, moves, title, width, height, markers, clock, ...tailStart])
  return hashOf(packedCells, rest)
}
