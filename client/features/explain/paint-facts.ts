import type { Point } from '../../../common/maze/geometry.ts'
import { pixelOf } from '../../editor/canvas/raster.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { shadeCells } from '../../editor/canvas/shades.ts'
import type { Insights } from './insights.ts'

/** The overlays that only the Explain tab switches on. */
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
