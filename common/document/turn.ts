import { encodeAny } from 'lib0/buffer'
import type { Start } from './document.ts'
import type { EditName } from './edit.ts'

/** Says that an epoch has ended. A peer who holds all of it makes the next one's base itself. */
export interface Turn {
  readonly epoch: string
  /** How many of the last edits stay unfolded. */
  readonly tailLength: number
  readonly shapedBy?: EditName
  /** Nothing later would put right a peer that had made another base, so it checks. */
  readonly checksum: number
}

export function turnTo(epoch: string, start: Start): Turn {
  const { tail, shapedBy } = start
  return { epoch, tailLength: tail.length, shapedBy, checksum: checksumOf(start) }
}

/** FNV-1a. It guards against faults, not against anyone's will. */
export function checksumOf({ maze, tail, clock }: Start): number {
  const { kind, title, width, height, start, goals, teleporter, packedCells } = maze
  const markers = [start, goals, teleporter?.from, teleporter?.to]
  const rest = encodeAny([
    kind,
    title,
    width,
    height,
    markers,
    clock,
    tail[0]?.clock,
    tail[0]?.lane,
  ])
  let hash = 0x811c9dc5 | 0
  for (const bytes of [packedCells, rest]) {
    for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193)
  }
  return hash
}
