import type { Contact, Tool, ToolContext } from './tool.ts'

/** Draws everyone's eyes to a cell. */
export const point: Tool = {
  edits: false,
  cursor: 'pointer',
  press({ people }: ToolContext, { cell, isInside }: Contact): null {
    if (isInside) people.show({ ping: cell })
    return null
  },
}
