import { type Point, pointOf } from '../../../common/maze/geometry.ts'
import { CellState, NO_SCORE, Parent, type Samples, Side } from '../../../common/search/snapshot.ts'
import type { Parting } from '../../../common/search/visits.ts'
import { drawBadge, ringCell } from '../../editor/canvas/checked-path.ts'
import { pixelOf, stretchImage } from '../../editor/canvas/raster.ts'
import { drawRouteLine, drawStepNumbers } from '../../editor/canvas/route.ts'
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
    drawScores(scene, samples)
  }
  if (result?.route) drawRouteLine(scene, result.route, scene.palette.route)
}

/** The cell just expanded or, at the end, the steps of the route that was found. */
export function drawProgress(scene: Scene, { current, result }: SearchView): void {
  if (result?.route) drawStepNumbers(scene, result.route)
  else if (current !== null) ringCell(scene, pointOf(scene.maze, current), scene.palette.text)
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

/** Marks the cell that one side takes where the two part. */
export function drawParting(scene: Scene, parting: Parting, side: 'expected' | 'logged'): void {
  const [x, y] = pointOf(scene.maze, parting[side])
  ringCell(scene, [x, y], scene.palette.attention)
  drawBadge(scene, [x + 0.4, y - 0.4], '≠', scene.palette.attention, 0.22)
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
  const reach = scene.fits(SCORES_FROM) ? 0.08 : 0.13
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

/** From this many CSS pixels a cell, g and h fit in its corners. */
const SCORES_FROM = 33

/** The score that orders the search stands in the middle. With f, g is top left and h top right. */
function drawScores(scene: Scene, samples: Samples): void {
  const { g, h, f } = samples
  const write = (scores: Int32Array | null, [dx, dy]: Point, share: number, span: number): void => {
    const most = scores?.reduce((a, b) => Math.max(a, b), 0) ?? 0
    if (!scores || !scene.fitDigits(String(most).length, share, span)) return
    forEachSeen(samples, (at, [x, y]) => {
      if (scores[at] !== NO_SCORE) scene.write(String(scores[at]), scene.centre([x + dx, y + dy]))
    })
  }
  const hasCorners = f !== null && scene.fits(SCORES_FROM)
  scene.context.fillStyle = scene.palette.text
  write(f ?? g ?? h, [0, hasCorners ? 0.1 : 0], scene.fits(SCORES_FROM) ? 0.32 : 0.42, 0.62)
  if (!hasCorners) return
  scene.context.fillStyle = scene.palette.label
  write(g, [-0.26, -0.28], 0.245, 0.4)
  write(h, [0.26, -0.28], 0.245, 0.4)
}
