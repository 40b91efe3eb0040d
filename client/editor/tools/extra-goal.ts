import { paintDabs } from '../../../common/document/paint.ts'
import { indexOf } from '../../../common/maze/geometry.ts'
import { isSolid, MAX_GOALS } from '../../../common/maze/maze.ts'
import { counted } from '../../../common/words.ts'
import { floorDabs } from './strokes.ts'
import { onClick, type Tool } from './tool.ts'

/** A click adds a goal, or removes the one that is there. */
export const extraGoal: Tool = {
  edits: true,
  cursor: 'pointer',
  press: onClick(({ shared, draw, notices }, cell) => {
    const maze = shared.maze.peek()
    const index = indexOf(maze, cell)
    if (maze.goals.includes(index)) {
      if (maze.goals.length > 1) draw({ type: 'place', removeGoals: [cell] })
      else notices.hint('A maze needs at least one goal.')
    } else if (maze.goals.length < MAX_GOALS) {
      if (isSolid(maze, index)) draw(paintDabs(floorDabs(maze, [cell])))
      draw({ type: 'place', addGoals: [cell] })
    } else {
      notices.hint(`A maze holds at most ${counted(MAX_GOALS, 'goal')}.`)
    }
  }),
}
