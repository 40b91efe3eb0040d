import { explainNoRoute } from '../../../common/solve/describe.ts'
import type { Editor } from '../../editor/editor.ts'

/** Returns whether there is a route to race along. If not, it says why. */
export function checkRaceRoute({ hasNoRoute, notices, shared }: Editor): boolean {
  if (!hasNoRoute.peek()) return true
  void notices.ask({
    title: 'A race needs a route',
    text: `Nobody could finish: ${explainNoRoute(shared.maze.peek())}. Open a route, or make a new maze.`,
  })
  return false
}
