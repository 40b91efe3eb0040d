import { areaBetween, areaHolds } from '../../../common/maze/geometry.ts'
import type { Contact, Drag, Tool, ToolContext } from './tool.ts'

/** Drags out a selection, or drags the selection somewhere else. */
export const select: Tool = {
  edits: true,
  needsSquares: true,
  cursor: 'default',
  press({ selection }: ToolContext, first: Contact): Drag {
    const before = selection.area.peek()
    if (before && first.isInside && areaHolds(before, first.cell)) {
      return {
        move: ({ cell }) => selection.carry([cell[0] - first.cell[0], cell[1] - first.cell[1]]),
        end: () => selection.drop(),
        cancel: () => {
          selection.destination.value = null
        },
      }
    }
    selection.choose(first.isInside ? areaBetween(first.cell, first.cell) : null)
    return {
      move({ cell, isInside }: Contact): void {
        if (isInside || selection.area.peek()) selection.choose(areaBetween(first.cell, cell))
      },
      cancel: () => selection.choose(before),
    }
  },
}
