import { areaHolds, distance, indexOf, type Point, pointOf } from '../../../common/maze/geometry.ts'
import { centreOf, middleOf, sidesOf } from '../../../common/maze/grid/plane.ts'
import { CellState, NO_SCORE, type Samples, Side } from '../../../common/search/snapshot.ts'
import { LABEL_KINDS, type LabelKind } from '../../editor/canvas/cell-labels.ts'
import { badge, ringCell } from '../../editor/canvas/checked-path.ts'
import { type Label, numberLabels } from '../../editor/canvas/labels.ts'
import { type Pixel, pixelOf, stretchImage } from '../../editor/canvas/raster.ts'
import { drawRouteLine, stepLabels } from '../../editor/canvas/route.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { shadeCells } from '../../editor/canvas/shades.ts'
import { redrawThinWalls } from '../../editor/canvas/walls.ts'
import type { SearchView } from './search.worker.ts'

/** The legend in learn.css has the same colours. */
const TINTS = { visited: '#3b82f6', visitedFromGoal: '#14b8a6', frontier: '#f5b301' }

export function drawSearch(scene: Scene, { samples, result }: SearchView): void {
  tintCells(scene, samples)
  // The tint must not wash out the walls between cells.
  redrawThinWalls(scene)
  if (samples.stride === 1 && scene.fits(14)) {
    outlineFrontier(scene, samples)
    drawParents(scene, samples)
  }
  if (result?.route) drawRouteLine(scene, result.route, scene.palette.route)
}

/** Rings the cell just expanded, until a route is found. */
export function drawProgress(scene: Scene, { current, result }: SearchView): void {
  if (!result?.route && current !== null)
    ringCell(scene, pointOf(scene.maze, current), scene.palette.text)
}

/** The score that orders the search, with g and h beside f, and the steps of the route that it found. */
export function searchLabels(scene: Scene, { samples, result }: SearchView): Label[] {
  const { g, h, f } = samples
  const { text, label } = scene.palette
  return [
    ...(result?.route ? stepLabels(scene, result.route) : []),
    ...scoreLabels(scene, samples, 'score', f ?? g ?? h, text),
    ...scoreLabels(scene, samples, 'costSoFar', f && g, label),
    ...scoreLabels(scene, samples, 'estimate', f && h, label),
  ]
}

/** The cells of a program's log so far, in grey if it is of an earlier maze. */
export function drawVisits(scene: Scene, visits: Int32Array, isCurrent: boolean): void {
  scene.layer((context) => {
    context.fillStyle = isCurrent ? TINTS.visited : scene.palette.ghost
    context.globalAlpha = visitedOpacity(scene)
    for (const cell of visits) scene.fillCell(pointOf(scene.maze, cell))
  })
  redrawThinWalls(scene)
}

/** Rings the cell that one side takes where the two part. */
export function drawParting(scene: Scene, cell: number): void {
  ringCell(scene, pointOf(scene.maze, cell), scene.palette.attention)
}

export function partingLabel({ maze, palette }: Scene, cell: number): Label {
  return badge(pointOf(maze, cell), '≠', palette.attention)
}

function visitedOpacity(scene: Scene): number {
  return scene.fits(14) ? 0.26 : 0.55
}

/** Off squares the samples may hold many cells that are not on screen. */
function forEachSeen(
  scene: Scene,
  samples: Samples,
  visit: (at: number, cell: Point) => void,
): void {
  for (const [at, state] of samples.state.entries()) {
    if (state === CellState.Unseen) continue
    const cell: Point = [
      samples.x + (at % samples.columns),
      samples.y + Math.floor(at / samples.columns),
    ]
    if (scene.shows(cell, scene.view.size)) visit(at, cell)
  }
}

function tintCells(scene: Scene, samples: Samples): void {
  const { x, y, columns, rows, stride, state, side } = samples
  const frontier = pixelOf(TINTS.frontier, scene.fits(14) ? 0.5 : 1)
  const [fromStart, fromGoal] = [TINTS.visited, TINTS.visitedFromGoal].map((tint) =>
    pixelOf(tint, visitedOpacity(scene)),
  )
  const tintAt = (at: number): Pixel => {
    if (state[at] === CellState.Visited) return side[at] === Side.Goal ? fromGoal : fromStart
    return state[at] === CellState.Frontier ? frontier : 0
  }
  const area = { x, y, width: columns * stride, height: rows * stride }
  if (scene.isSquare) {
    stretchImage(scene, area, [columns, rows], (pixels) => {
      for (let at = 0; at < pixels.length; at++) pixels[at] = tintAt(at)
    })
    return
  }
  const { width } = scene.maze
  shadeCells(scene, 'search', samples, (index) => {
    const column = Math.floor(((index % width) - x) / stride)
    const row = Math.floor((index / width - y) / stride)
    return column >= 0 && column < columns ? tintAt(row * columns + column) : 0
  })
}

/** So that the frontier differs by more than its colour. */
function outlineFrontier(scene: Scene, samples: Samples): void {
  scene.layer((context) => {
    context.strokeStyle = scene.palette.label
    context.lineWidth = 1.2 * scene.ratio
    context.setLineDash([3 * scene.ratio, 2 * scene.ratio])
    forEachSeen(scene, samples, (at, cell) => {
      if (samples.state[at] !== CellState.Frontier) return
      context.beginPath()
      scene.traceCell(cell, 0.9)
      context.stroke()
    })
  })
}

/** An arrowhead where each cell's link to its parent leaves it, and a line along each long jump. */
function drawParents(scene: Scene, samples: Samples): void {
  const { grid, maze } = scene
  const reach = scene.fits(LABEL_KINDS.score.from) ? 0.08 : 0.13
  const [jumps, heads]: Point[][][] = [[], []]
  forEachSeen(scene, samples, (at, cell) => {
    const parent = samples.parent[at]
    if (parent < 0) return
    const index = indexOf(maze, cell)
    const [[x, y], [toX, toY]] = [grid.centre(cell), centreOf(grid, parent)]
    const side = sidesOf(grid, index).find((one) => grid.neighbour(index, one) === parent)
    // A diagonal or a jump leaves a square cell half a cell along.
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y))
    const rim: Point =
      side === undefined
        ? [x + (toX - x) / steps / 2, y + (toY - y) / steps / 2]
        : middleOf(grid.sideLine(index, side))
    if (side === undefined && steps > 1) jumps.push([rim, [toX, toY]])
    const [dx, dy] = [rim[0] - x, rim[1] - y].map((part) => (part * reach) / distance(rim, [x, y]))
    heads.push([
      [rim[0] + dx / 2, rim[1] + dy / 2],
      [rim[0] - dx - dy, rim[1] - dy + dx],
      [rim[0] - dx + dy, rim[1] - dy - dx],
    ])
  })
  scene.layer((context) => {
    context.strokeStyle = scene.palette.shade
    context.lineWidth = scene.scaled(0.05, 1.5)
    context.beginPath()
    for (const jump of jumps) scene.trace(jump)
    context.stroke()
    context.fillStyle = scene.palette.label
    context.beginPath()
    for (const head of heads) scene.trace(head)
    context.fill()
  })
}

function scoreLabels(
  scene: Scene,
  { x: left, y: top, columns, rows }: Samples,
  kind: LabelKind,
  scores: Float64Array | null,
  colour: string,
): Label[] {
  if (!scores) return []
  const sampled = { x: left, y: top, width: columns, height: rows }
  const scoreAt = (_index: number, x: number, y: number): number | false => {
    const score = areaHolds(sampled, [x, y]) && scores[(y - top) * columns + x - left]
    return score !== NO_SCORE && score
  }
  const largest = scores.reduce((a, b) => Math.max(a, b), 0)
  return numberLabels(scene, kind, largest, scoreAt, colour)
}
