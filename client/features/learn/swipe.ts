import type { Direction } from '../../../common/maze/direction.ts'
import type { Contact, Drag, Tool, ToolContext } from '../../editor/tools/tool.ts'

const SHORTEST_SWIPE_PIXELS = 16

/** One swipe is one step, however long: in a race every step counts. */
export function swipeTool(onSwipe: (direction: Direction) => void): Tool {
  return {
    edits: false,
    cursor: 'default',
    press({ viewport }: ToolContext, first: Contact): Drag {
      return {
        end({ at }: Contact): void {
          const [dx, dy] = [at[0] - first.at[0], at[1] - first.at[1]]
          if (Math.hypot(dx, dy) * viewport.view.peek().size < SHORTEST_SWIPE_PIXELS) return
          if (Math.abs(dx) > Math.abs(dy)) onSwipe(dx > 0 ? 'right' : 'left')
          else onSwipe(dy > 0 ? 'down' : 'up')
        },
      }
    },
  }
}
