import type { Walls } from '../../../common/analyse/walls.ts'
import { lineOfEdge } from '../../../common/draw/edges.ts'
import type { Point } from '../../../common/maze/geometry.ts'
import { centreOf, middleOf } from '../../../common/maze/grid/plane.ts'
import { isOutside, isSolid } from '../../../common/maze/maze.ts'
import { UNREACHED } from '../../../common/solve/distances.ts'
import { type Label, numberLabels } from '../../editor/canvas/labels.ts'
import { pixelOf } from '../../editor/canvas/raster.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { shadeCells } from '../../editor/canvas/shades.ts'
import { fillSide, wallThickness } from '../../editor/canvas/walls.ts'
import type { Distances } from './analyst.worker.ts'
import type { Insights } from './insights.ts'

const SHADES = 64

export function drawDistances(scene: Scene, insights: Insights): void {
  const distances = insights.distances.value?.value
  if (distances && insights.shows('distances')) drawDistanceShades(scene, distances)
  else if (distances) drawReachable(scene, distances)
}

export function drawFewestWalls(scene: Scene, insights: Insights): void {
  const walls = insights.fewestWalls.value
  if (walls?.isCurrent) drawWallsToRemove(scene, walls.value)
}

export function labelsOf(insights: Insights, scene: Scene): Label[] {
  const distances = insights.shows('distances') && insights.distances.value?.value
  return [
    ...(distances ? distanceLabels(scene, distances) : []),
    ...(insights.shows('indices') ? indexLabels(scene) : []),
  ]
}

function indexLabels(scene: Scene): Label[] {
  const { maze, palette } = scene
  const where = (solid: boolean, colour: string): Label[] =>
    numberLabels(
      scene,
      'index',
      maze.cells.length - 1,
      (index) => isSolid(maze, index) === solid && !isOutside(maze, index) && index,
      colour,
    )
  // The route's line may pass behind an index.
  const onFloor = where(false, palette.label).map((label) => ({
    ...label,
    plate: `${palette.floor}c0`,
  }))
  return [...onFloor, ...where(true, palette.labelOnWall)]
}

/** One hue, deeper with distance from the start. */
function drawDistanceShades(scene: Scene, { cells, furthest }: Distances): void {
  const shades = Uint32Array.from({ length: SHADES + 1 }, (_, level) =>
    pixelOf(scene.palette.shade, 0.08 + (0.6 * level) / SHADES),
  )
  const levelsACell = SHADES / Math.max(1, furthest)
  shadeCells(scene, 'distances', cells, (index) =>
    cells[index] >= 0 ? shades[Math.round(cells[index] * levelsACell)] : 0,
  )
}

function distanceLabels(scene: Scene, { cells, furthest }: Distances): Label[] {
  return numberLabels(scene, 'distance', furthest, (at) => cells[at] !== UNREACHED && cells[at])
}

function drawReachable(scene: Scene, { cells }: Distances): void {
  const shade = pixelOf(scene.palette.shade, 0.24)
  shadeCells(scene, 'reachable', cells, (index) => (cells[index] >= 0 ? shade : 0))
}

/** Crosses out the walls whose removal would open a route. */
function drawWallsToRemove(scene: Scene, { cells, edges }: Walls): void {
  const lines = edges.map((edge) => lineOfEdge(scene.maze, edge))
  scene.context.fillStyle = scene.palette.attention
  for (const line of lines) fillSide(scene, line, wallThickness(scene))
  for (const cell of cells) drawCross(scene, centreOf(scene.grid, cell), scene.scaled(0.3, 6))
  for (const line of lines) drawCross(scene, middleOf(line), scene.scaled(0.17, 6))
}

function drawCross(scene: Scene, at: Point, radius: number): void {
  const [x, y] = scene.at(at)
  const arm = radius * 0.4
  scene.layer((context) => {
    scene.disc([x, y], radius)
    context.fillStyle = scene.palette.attention
    context.fill()
    context.beginPath()
    for (const lean of [arm, -arm]) {
      context.moveTo(x - arm, y - lean)
      context.lineTo(x + arm, y + lean)
    }
    context.strokeStyle = scene.palette.onColour
    context.lineWidth = radius * 0.25
    context.lineCap = 'round'
    context.stroke()
  })
}

export function drawFacts(scene: Scene, insights: Insights): void {
  const facts = insights.facts.value?.value
  if (facts && insights.shows('unreachable')) markCells(scene, facts.unreachable, 'slash')
  if (facts && insights.shows('deadEnds')) markCells(scene, facts.deadEnds, 'dot')
  if (facts && insights.shows('chokepoints')) markCells(scene, facts.chokepoints, 'frame')
  for (const { marks } of insights.brokenRules.value?.value ?? []) drawRings(scene, marks)
}

function drawRings(scene: Scene, places: readonly Point[]): void {
  scene.layer((context) => {
    context.strokeStyle = scene.palette.attention
    context.lineWidth = scene.scaled(0.06, 1.5)
    for (const place of places) {
      // A cell's ring goes round its marker.
      const radius = place.every(Number.isInteger) ? 0.44 : 0.16
      scene.disc(scene.centre(place), scene.scaled(radius, 4))
      context.stroke()
    }
  })
}

type CellMark = 'dot' | 'slash' | 'frame'

/** Marks cells, each list in a shape of its own. Where shapes would not show, it fills the cells. */
function markCells(scene: Scene, cells: Int32Array, mark: CellMark): void {
  const { palette } = scene
  const colour = { dot: palette.shade, slash: palette.ghost, frame: palette.attention }[mark]
  const marked = maskOf(scene, cells, mark)
  if (!scene.fits(10)) {
    const shade = pixelOf(colour, 0.8)
    shadeCells(scene, `${mark} ${colour}`, cells, (index) => (marked[index] ? shade : 0))
    return
  }
  scene.layer((context) => {
    context.fillStyle = colour
    context.strokeStyle = colour
    context.lineWidth = scene.scaled(0.06, 1.5)

    scene.forEachVisibleCell((index, x, y) => {
      if (marked[index]) MARKS[mark](scene, [x, y])
    })
  })
}

const MARKS: Readonly<Record<CellMark, (scene: Scene, cell: Point) => void>> = {
  dot(scene: Scene, cell: Point): void {
    scene.disc(scene.centre(cell), scene.size * 0.2)
    scene.context.fill()
  },
  slash(scene: Scene, cell: Point): void {
    const [x, y] = scene.grid.centre(cell)
    scene.context.beginPath()
    scene.trace([
      [x - 0.3, y + 0.3],
      [x + 0.3, y - 0.3],
    ])
    scene.context.stroke()
  },
  frame(scene: Scene, cell: Point): void {
    scene.context.beginPath()
    scene.traceCell(cell, 0.8)
    scene.context.stroke()
  },
}

/** Made once for each list, so that the time for a frame does not grow with the list. */
function maskOf({ memory, maze }: Scene, cells: Int32Array, name: string): Uint8Array {
  const known = memory.kept.get(name) as { cells: Int32Array; mask: Uint8Array } | undefined
  if (known?.cells === cells) return known.mask
  const mask = new Uint8Array(maze.cells.length)
  for (const index of cells) mask[index] = 1
  memory.kept.set(name, { cells, mask })
  return mask
}
