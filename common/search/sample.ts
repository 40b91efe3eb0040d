import { areaOverlap, wholeArea } from '../maze/geometry.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import { isJump, ROOT } from './graph.ts'
import {
  CellState,
  MAX_SCORED_CELLS,
  NO_SCORE,
  Parent,
  type Samples,
  type VisibleArea,
} from './snapshot.ts'
import { scoresAt, type TreeState, UNSEEN } from './tree.ts'

type Lattice = Pick<Samples, 'x' | 'y' | 'columns' | 'rows' | 'stride'>

export function sampleArea(maze: Maze, states: readonly TreeState[], area: VisibleArea): Samples {
  const samples = blankSamples(latticeOver(maze, area), states[0])
  const { x, y, columns, rows, stride } = samples
  for (const state of states) {
    for (let row = 0, at = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, at++) {
        record(samples, at, state, pick(maze, x + column * stride, y + row * stride, stride))
      }
    }
  }
  return samples
}

/** It begins on a multiple of the stride, so that panning does not change which cells are picked. */
function latticeOver(maze: Maze, area: VisibleArea): Lattice {
  const stride = Math.max(1, Math.ceil(area.stride ?? 1))
  const shown = areaOverlap(area, wholeArea(maze))
  if (!shown) return { x: 0, y: 0, columns: 0, rows: 0, stride }
  const x = Math.floor(shown.x / stride) * stride
  const y = Math.floor(shown.y / stride) * stride
  const columns = Math.ceil((shown.x + shown.width - x) / stride)
  const rows = Math.ceil((shown.y + shown.height - y) / stride)
  return { x, y, columns, rows, stride }
}

function blankSamples(lattice: Lattice, { tree }: TreeState): Samples {
  const count = lattice.columns * lattice.rows
  const { counts, estimate } = tree.strategy
  const legible = lattice.stride === 1 && count <= MAX_SCORED_CELLS
  const scores = (): Float64Array => new Float64Array(count).fill(NO_SCORE)
  return {
    ...lattice,
    state: new Uint8Array(count),
    side: new Uint8Array(count),
    parent: new Int32Array(count).fill(Parent.None),
    g: legible && counts ? scores() : null,
    h: legible && estimate ? scores() : null,
    f: legible && counts && estimate ? scores() : null,
  }
}

/** The cell that stands for a square. Walls often lie on a lattice, which an even stride would hit. */
function pick(maze: Maze, x: number, y: number, stride: number): number {
  const corner = y * maze.width + x
  if (stride === 1 || !isSolid(maze, corner)) return corner
  const right = x + 1 < maze.width ? 1 : 0
  const down = y + 1 < maze.height ? maze.width : 0
  if (!isSolid(maze, corner + right)) return corner + right
  return isSolid(maze, corner + down) ? corner + down + right : corner + down
}

/** Where two trees have seen a cell, it shows the one that has got further with it. */
function record(samples: Samples, at: number, treeState: TreeState, cell: number): void {
  const { tree, step } = treeState
  const link = tree.linkAt(cell, step)
  if (link === UNSEEN) return
  samples.side[at] |= tree.graph.side
  const state = tree.isVisitedAt(cell, step) ? CellState.Visited : CellState.Frontier
  if (state <= samples.state[at]) return
  samples.state[at] = state
  if (link === ROOT) samples.parent[at] = Parent.None
  else samples.parent[at] = isJump(link) ? Parent.Teleporter : tree.graph.parent(cell, link)
  if (!samples.g && !samples.h) return
  const { g, h, f } = scoresAt(treeState, cell)
  if (samples.g) samples.g[at] = g ?? NO_SCORE
  if (samples.h) samples.h[at] = h ?? NO_SCORE
  if (samples.f) samples.f[at] = f ?? NO_SCORE
}
