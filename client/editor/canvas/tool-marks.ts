import { nearestEdge } from '../../../common/draw/edges.ts'
import { type Area, indexOf } from '../../../common/maze/geometry.ts'
import type { Sketch } from '../../../common/protocol/presence.ts'
import type { CellCursor } from '../tools/cell-cursor.ts'
import type { Selection } from '../tools/selection.ts'
import { sketchArea, sketchCells, sketchEdges } from '../tools/shape.ts'
import type { Toolbox } from '../tools/toolbox.ts'
import { TOOLS } from '../tools/tools.ts'
import { drawMarkers } from './markers.ts'
import type { Scene } from './scene.ts'
import { drawTerrain } from './terrain.ts'
import { drawGrid, drawThinWalls, fillEdge, fillSide, wallThickness } from './walls.ts'

export function drawSketch(scene: Scene, sketch: Sketch, colour: string): void {
  if (!scene.isSquare) return
  scene.layer((context) => {
    context.fillStyle = colour
    context.globalAlpha = sketch.thin ? 0.3 : 0.6
    if (sketch.shape === 'box') context.fillRect(...scene.box(sketchArea(sketch)))
    if (sketch.thin) {
      context.globalAlpha = 1
      for (const edge of sketchEdges(scene.maze, sketch))
        fillEdge(scene, edge, wallThickness(scene))
    } else if (sketch.shape !== 'box') {
      for (const cell of sketchCells(sketch)) scene.fillCell(cell)
    }
  })
}

/** Shows which cell or edge a click would hit. A marker is left bright, since it has its tip. */
export function drawHover(scene: Scene, toolbox: Toolbox): void {
  const at = toolbox.hover.value
  const tool = toolbox.tool.value
  if (!at || tool === TOOLS.hand || toolbox.isDragging.value) return
  const { cell, isInside } = toolbox.contactAt(at)
  if (!isInside) return
  scene.layer((context) => {
    context.fillStyle = scene.palette.ghost
    if (tool === TOOLS.brush && toolbox.context.material.value === 'thin') {
      const edge = nearestEdge(scene.maze, at)
      if (edge) fillEdge(scene, edge, wallThickness(scene) + 2 * scene.ratio)
    } else if (toolbox.hoveredMarker.value !== indexOf(scene.maze, cell)) {
      context.globalAlpha = 0.35
      scene.fillCell(cell)
    }
  })
}

export function drawCellCursor(scene: Scene, cursor: CellCursor, facesEdge: boolean): void {
  if (!cursor.isShown.value) return
  const cell = cursor.cell.value
  scene.layer((context) => {
    context.beginPath()
    scene.traceCell(cell, scene.scaled(1, 10) / scene.size)
    for (const [colour, width] of [
      [scene.palette.floor, 6],
      [scene.palette.attention, 3],
    ] as const) {
      context.strokeStyle = colour
      context.lineWidth = width * scene.ratio
      context.stroke()
    }
    context.fillStyle = scene.palette.attention
    if (facesEdge)
      fillSide(
        scene,
        scene.grid.sideLine(indexOf(scene.maze, cell), cursor.side.value),
        9 * scene.ratio,
      )
  })
}

export function drawSelection(scene: Scene, selection: Selection): void {
  const area = selection.area.value
  if (!area) return
  const to = selection.destination.value
  const shown: Area = to ? { ...area, x: to[0], y: to[1] } : area
  scene.layer((context) => {
    if (to) {
      context.fillStyle = scene.palette.floor
      context.globalAlpha = 0.8
      context.fillRect(...scene.box(area))
      context.globalAlpha = 1
      scene.layer(() => {
        context.beginPath()
        context.rect(...scene.box(shown))
        context.clip()
        const carried = scene.shiftedBy(to[0] - area.x, to[1] - area.y)
        for (const draw of [drawTerrain, drawGrid, drawThinWalls, drawMarkers]) draw(carried)
      })
    }
    context.lineWidth = 2 * scene.ratio
    context.strokeStyle = scene.palette.floor
    context.strokeRect(...scene.box(shown))
    context.strokeStyle = scene.palette.shade
    context.setLineDash([6 * scene.ratio, 4 * scene.ratio])
    context.strokeRect(...scene.box(shown))
    context.fillStyle = scene.palette.shade
    context.globalAlpha = 0.16
    context.fillRect(...scene.box(shown))
  })
}
