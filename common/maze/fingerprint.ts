import { type Maze, markersKey } from './maze.ts'

/** FNV-1a. It detects faults, not tampering. */
export function hashOf(...parts: readonly Uint8Array[]): number {
  let hash = 0x811c9dc5 | 0
  for (const bytes of parts) {
    for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193)
  }
  return hash
}

/** The same on every peer for mazes that have the `sameLayout`. */
export function fingerprintOf(maze: Maze): number {
  return hashOf(new TextEncoder().encode(markersKey(maze)), maze.cells) >>> 0
}
