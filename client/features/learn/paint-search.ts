import { areaHolds, type Point, pointOf } from '../../../common/maze/geometry.ts'
import { CellState, NO_SCORE, Parent, type Samples, Side } from '../../../common/search/snapshot.ts'
import { LABEL_KINDS, type LabelKind } from '../../editor/canvas/cell-labels.ts'
import { badge, ringCell } from '../../editor/canvas/checked-path.ts'
import { type Label, numberLabels } from '../../editor/canvas/labels.ts'
import { pixelOf, stretchImage } from '../../editor/canvas/raster.ts'
import { drawRouteLine, stepLabels } from '../../editor/canvas/route.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { drawThinWalls } from '../../editor/canvas/walls.ts'
import type { SearchView } from './search.worker.ts'

/** The legend in learn.css has the same colours. */
const TINTS = { visited: '#3b82f6', visitedFromGoal: '#14b8a6', frontier: '#f5b301' }

const TOWARDS: Readonly<Record<number, Point>> = {
  [Parent.Right]: [1, 0],
  [Parent.Down]: [0, 1],
  [Parent.Left]: [-1, 0],
  [Parent.Up]: [0, -1],
}

export function drawSearch(scene: Scene, { samples, result }: SearchView): void {
  tintCells(scene, samples)
  // The tint must not wash out the walls between cells.
  drawThinWalls(scene)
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
    for (const cell of visits) context.fillRect(...scene.cellBox(pointOf(scene.maze, cell)))
  })
  drawThinWalls(scene)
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

function forEachSeen(samples: Samples, visit: (at: number, cell: Point) => void): void {
  for (const [at, state] of samples.state.entries()) {
    if (state === CellState.Unseen) continue
    visit(at, [samples.x + (at % samples.columns), samples.y + Math.floor(at / samples.columns)])
  }
}

function tintCells(scene: Scene, { x, y, columns, rows, stride, state, side }: Samples): void {
  const frontier = pixelOf(TINTS.frontier, scene.fits(14) ? 0.5 : 1)
  const [fromStart, fromGoal] = [TINTS.visited, TINTS.visitedFromGoal].map((tint) =>
    pixelOf(tint, visitedOpacity(scene)),
  )
  const area = { x, y, width: columns * stride, height: rows * stride }
  stretchImage(scene, area, [columns, rows], (pixels) => {
    for (let at = 0; at < pixels.length; at++) {
      if (state[at] === CellState.Frontier) pixels[at] = frontier
      else if (state[at] === CellState.Visited)
        pixels[at] = side[at] === Side.Goal ? fromGoal : fromStart
    }
  })
}

/** So that the frontier differs by more than its colour. */
function outlineFrontier(scene: Scene, samples: Samples): void {
  scene.layer((context) => {
    context.strokeStyle = scene.palette.label
    context.lineWidth = 1.2 * scene.ratio
    context.setLineDash([3 * scene.ratio, 2 * scene.ratio])
    forEachSeen(samples, (at, [x, y]) => {
      if (samples.state[at] !== CellState.Frontier) return
      context.strokeRect(...scene.box({ x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9 }))
    })
  })
}

/** An arrowhead on the side of each cell that its parent lies beyond. */
function drawParents(scene: Scene, samples: Samples): void {
  const { context } = scene
  const reach = scene.fits(LABEL_KINDS.score.from) ? 0.08 : 0.13
  context.fillStyle = scene.palette.label
  context.beginPath()
  forEachSeen(samples, (at, [x, y]) => {
    const towards = TOWARDS[samples.parent[at]]
    if (!towards) return
    const [dx, dy] = towards
    const corner = (along: number, across: number): Point =>
      scene.centre([x + dx * along - dy * across, y + dy * along + dx * across])
    context.moveTo(...corner(0.5 + reach / 2, 0))
    context.lineTo(...corner(0.5 - reach, reach))
    context.lineTo(...corner(0.5 - reach, -reach))
  })
  context.fill()
}

function scoreLabels(
  scene: Scene,
  { x: left, y: top, columns, rows }: Samples,
  kind: LabelKind,
  scores: Int32Array | null,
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
