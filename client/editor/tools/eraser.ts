import type { Change } from '../../../common/document/change.ts'
import type { Dab } from '../../../common/document/paint.ts'
import { edgeDabs } from '../../../common/draw/edges.ts'
import { FLOOR } from '../../../common/maze/cell.ts'
import type { Point } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { cellsBetween, edgesRubbed, freehand, paintIfNew, terrainDabs } from './strokes.ts'
import type { Contact, Drag, Tool, ToolContext } from './tool.ts'

/** Leaves plain floor wherever it passes, and removes the thin walls that it touches. */
export const eraser: Tool = {
  edits: true,
  cursor: 'crosshair',
  preview(maze: Maze, { at }: Contact): Change | null {
    return paintIfNew(maze, rubOut(maze, at, at))
  },
  press(context: ToolContext, contact: Contact): Drag {
    const drag = freehand(context, contact, rubOut)
    drag.move?.(contact)
    return drag
  },
}

function rubOut(maze: Maze, from: Point, to: Point): Dab[] {
  return [
    ...terrainDabs(maze, cellsBetween(from, to), FLOOR),
    ...edgeDabs(edgesRubbed(maze, from, to), false),
  ]
}
