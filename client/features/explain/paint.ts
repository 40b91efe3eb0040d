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
import type { Painter } from '../../editor/canvas/surface.ts'
import { fillSide, wallThickness } from '../../editor/canvas/walls.ts'
import type { Depth } from '../../editor/extension.ts'
import type { Distances } from './analyst.worker.ts'
import type { Insights } from './insights.ts'

const SHADES = 64

export function paintersOf(insights: Insights): Partial<Record<Depth, Painter>> {
  return {
    floor(scene: Scene): void {
      const distances = insights.distances.value?.value
      if (distances && insights.shows('distances')) drawDistanceShades(scene, distances)
      else if (distances) drawReachable(scene, distances)
    },
    markers(scene: Scene): void {
      const walls = insights.fewestWalls.value
      if (walls?.isCurrent) drawWallsToRemove(scene, walls.value)
    },
  }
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
