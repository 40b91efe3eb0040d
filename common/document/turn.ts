import { encodeAny } from 'lib0/buffer'
import type { EpochStart } from './document.ts'
import type { EditName } from './edit.ts'

/** Announces the next epoch. A peer that holds all of the last one computes the new base itself. */
export interface Turn {
  readonly epoch: string
  /** How many of the last edits stay unfolded. */
  readonly tailLength: number
  readonly shapedBy?: EditName
  /** Of the new base. No later message would correct a peer that had computed it wrongly. */
  readonly checksum: number
}

export function turnTo(epoch: string, start: EpochStart): Turn {
  const { tail, shapedBy } = start
  return { epoch, tailLength: tail.length, shapedBy, checksum: checksumOf(start) }
}

/** FNV-1a. It detects faults, not tampering. */
export function checksumOf({ maze, tail, clock }: EpochStart): number {
  const { kind, title, width, height, start, goals, teleporter, packedCells } = maze
  const markers = [start, goals, teleporter?.from, teleporter?.to]
  const tailStart = [tail[0]?.clock, tail[0]?.lane]
  const rest = encodeAny([kind, title, width, height, markers, clock, ...tailStart])
  let hash = 0x811c9dc5 | 0
  for (const bytes of [packedCells, rest]) {
    for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193)
  }
  return hash
}
