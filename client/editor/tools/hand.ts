import type { Contact, Drag, Tool, ToolContext } from './tool.ts'

/** Keeps the pressed point of the maze under the pointer. */
export const hand: Tool = {
  edits: false,
  cursor: 'grab',
  press({ viewport }: ToolContext, first: Contact): Drag {
    return {
      move({ at }: Contact): void {
        const { size } = viewport.view.peek()
        const [dx, dy] = [(at[0] - first.at[0]) * size, (at[1] - first.at[1]) * size]
        // A click must not end following, or the fit to the window.
        if (Math.hypot(dx, dy) >= 0.5) viewport.panBy(dx, dy)
      },
    }
  },
}
