import { FLOOR, SOLID, TERRAIN, THIN_WALLS } from '../../maze/cell.ts'
import { cellName } from '../../maze/geometry.ts'
import type { Maze } from '../../maze/maze.ts'
import { counted } from '../../words.ts'

const GOALS_NAMED = 4

/** How `copy` falls short of `maze`, which has the same size. */
export function describeLosses(maze: Maze, copy: Maze): string[] {
  const at = (index: number): string => cellName(maze, index)
  const list = (goals: readonly number[]): string => {
    const more = goals.length > GOALS_NAMED ? ` and ${goals.length - GOALS_NAMED} more` : ''
    return goals.slice(0, GOALS_NAMED).map(at).join(', ') + more
  }
  const losses: string[] = []
  const { costs, walls } = countChanges(maze, copy)
  if (walls > 0)
    losses.push(`The walls of ${counted(walls, 'cell')} are not read back as they are.`)
  if (costs > 0)
    losses.push(
      `${counted(costs, 'cell loses its cost', 'cells lose their costs')}: all floor costs 1.`,
    )
  if (maze.teleporter && !copy.teleporter) {
    const { from, to } = maze.teleporter
    losses.push(`The teleporter at ${at(from)} and its landing at ${at(to)} are lost.`)
  }
  if (maze.start !== copy.start) {
    losses.push(`The start moves from ${at(maze.start)} to ${at(copy.start)}.`)
  }
  const [before, after] = [new Set(maze.goals), new Set(copy.goals)]
  const lost = maze.goals.filter((goal) => !after.has(goal))
  const gained = copy.goals.filter((goal) => !before.has(goal))
  const goals = (some: number[]): string => `${some.length > 1 ? 'goals' : 'goal'} at ${list(some)}`
  if (lost.length > 0) losses.push(`The ${goals(lost)} ${lost.length > 1 ? 'are' : 'is'} lost.`)
  if (gained.length > 0)
    losses.push(`The file has ${gained.length > 1 ? '' : 'a '}new ${goals(gained)}.`)
  if (maze.title !== copy.title) losses.push('The title is lost.')
  return losses
}

function countChanges(maze: Maze, copy: Maze): { costs: number; walls: number } {
  let costs = 0
  let walls = 0
  for (let index = 0; index < maze.cells.length; index++) {
    const [was, is] = [maze.cells[index], copy.cells[index]]
    if (was === is) continue
    const solidChanged = ((was & TERRAIN) === SOLID) !== ((is & TERRAIN) === SOLID)
    if (solidChanged || (was ^ is) & THIN_WALLS) walls++
    if ((was & TERRAIN) > FLOOR && (was ^ is) & TERRAIN) costs++
  }
  return { costs, walls }
}
