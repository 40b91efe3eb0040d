import type { Change } from '../../../common/document/change.ts'
import type { Dab } from '../../../common/document/paint.ts'
import { edgeDabs, edgesRubbed } from '../../../common/draw/edges.ts'
import type { Point } from '../../../common/maze/geometry.ts'
import { samePoint } from '../../../common/maze/geometry.ts'
import { NOWHERE } from '../../../common/maze/grid/grid.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { isOutside } from '../../../common/maze/maze.ts'
import { cellsBetween, floorDabs, freehand, paintIfNew } from './strokes.ts'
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
    return {
      ...drag,
      end({ cell }: Contact): void {
        const maze = context.shared.maze.peek()
        const index = gridOf(maze).cellAt(...contact.at)
        if (samePoint(cell, contact.cell) && index !== NOWHERE && isOutside(maze, index))
          context.notices.hint(
            'That cell is cut out. To bring it back, choose Cut out and click it.',
          )
      },
    }
  },
}

function rubOut(maze: Maze, from: Point, to: Point): Dab[] {
  return [
    ...floorDabs(maze, cellsBetween(maze, from, to)),
    ...edgeDabs(edgesRubbed(maze, from, to), false),
  ]
}
