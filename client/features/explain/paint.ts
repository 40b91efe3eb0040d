import type { Walls } from '../../../common/analyse/walls.ts'
import { type Point, pointOf } from '../../../common/maze/geometry.ts'
import { isSolid } from '../../../common/maze/maze.ts'
import { UNREACHED } from '../../../common/solve/distances.ts'
import { type Label, numberLabels } from '../../editor/canvas/labels.ts'
import { drawCellPixels, type Pixel, pixelOf } from '../../editor/canvas/raster.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import type { Painter } from '../../editor/canvas/surface.ts'
import { LINES_FROM } from '../../editor/canvas/terrain.ts'
import { drawTiled, type Patch } from '../../editor/canvas/tiles.ts'
import { fillLine, lineOfEdge, wallThickness } from '../../editor/canvas/walls.ts'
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
      (index) => isSolid(maze, index) === solid && index,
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
  const lines = edges.map(lineOfEdge)
  scene.context.fillStyle = scene.palette.attention
  for (const line of lines) fillLine(scene, line, wallThickness(scene))
  const middles = lines.map(
    ({ x, y, width, height }): Point => [x + width / 2 - 0.5, y + height / 2 - 0.5],
  )
  for (const cell of cells) drawCross(scene, pointOf(scene.maze, cell), scene.scaled(0.3, 6))
  for (const middle of middles) drawCross(scene, middle, scene.scaled(0.17, 6))
}

function drawCross(scene: Scene, cell: Point, radius: number): void {
  const [x, y] = scene.centre(cell)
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

type Shader = (index: number) => Pixel

/** Tints the visible cells. The shades may depend on nothing but `name` and `source`. */
export function shadeCells(scene: Scene, name: string, source: object, shadeOf: Shader): void {
  if (scene.fits(LINES_FROM)) drawCellPixels(scene, shadeOf)
  else drawTiled(scene, { name, source, paint: (patch) => shade(patch, scene.maze.width, shadeOf) })
}

function shade(patch: Patch, mazeWidth: number, shadeOf: Shader): void {
  const { x, y, grain, columns, rows, texels } = patch
  for (let row = 0, at = 0; row < rows; row++) {
    const first = Math.floor(y + row * grain) * mazeWidth + x
    for (let column = 0; column < columns; column++) {
      const index = first + Math.floor(column * grain)
      // On a lattice of walls, one cell of each texel might always be a wall.
      texels[at++] = shadeOf(index) || (grain > 1 ? shadeOf(index + mazeWidth + 1) : 0)
    }
  }
}
