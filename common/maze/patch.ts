import { type Area, areasToVisit, copyArea, sameSize } from './geometry.ts'
import type { Maze } from './maze.ts'

/** Brings a copy of a maze up to date, without sending the cells that it has already. */
export interface MazePatch extends Omit<Maze, 'cells'> {
  readonly pieces: readonly { readonly area: Area; readonly cells: Uint8Array }[]
}

/** `areas` must hold every cell that changed, and the whole maze if its size did. */
export function cutPatch(maze: Maze, areas: readonly Area[]): MazePatch {
  const { pieces, ...rest } = viewPatch(maze, areas)
  const own = (cells: Uint8Array): Uint8Array => (cells === maze.cells ? cells.slice() : cells)
  return { ...rest, pieces: pieces.map(({ area, cells }) => ({ area, cells: own(cells) })) }
}

/** As `cutPatch`, for use at once: a patch of the whole maze shares its cells. */
export function viewPatch(maze: Maze, areas: readonly Area[]): MazePatch {
  const { cells, ...rest } = maze
  const pieces = areasToVisit(maze, areas).map((area) => ({
    area,
    cells: sameSize(area, maze) ? cells : copyArea(cells, maze.width, area),
  }))
  return { ...rest, pieces }
}

/** Writes into the cells of `copy` where it can. */
export function applyPatch(copy: Maze | null, { pieces, ...rest }: MazePatch): Maze {
  const count = rest.width * rest.height
  const cells = copy?.cells.length === count ? copy.cells : new Uint8Array(count)
  for (const { area, cells: piece } of pieces) {
    for (let row = 0; row < area.height; row++) {
      const line = piece.subarray(row * area.width, (row + 1) * area.width)
      cells.set(line, (area.y + row) * rest.width + area.x)
    }
  }
  return { ...rest, cells }
}

/**
 * A copy of a maze, as a function that takes each patch in turn and returns the maze. A patch with no
 * pieces and the same fields gives the same object again, so whatever was worked out for that still holds.
 */
export function patchedCopy(): (patch: MazePatch) => Maze {
  let copy: Maze | null = null
  let lastFields = ''
  return (patch) => {
    const fields = JSON.stringify({ ...patch, pieces: null })
    if (!copy || patch.pieces.length > 0 || fields !== lastFields) copy = applyPatch(copy, patch)
    lastFields = fields
    return copy
  }
}
