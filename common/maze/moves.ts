import { WALL_BELOW, WALL_RIGHT } from './cell.ts'
import { CLOCKWISE, type Direction } from './direction.ts'
import { pointOf } from './geometry.ts'
import { isSolid, type Maze, type Teleporter } from './maze.ts'

/** Stands where a cell's index is expected and there is no such cell. */
export const NOWHERE = -1

/** The next cell that way, solid or not; `NOWHERE` if a thin wall or the border is between. */
export function across(maze: Maze, index: number, direction: Direction): number {
  const { width, cells } = maze
  switch (direction) {
    case 'right':
      return (index + 1) % width === 0 || cells[index] & WALL_RIGHT ? NOWHERE : index + 1
    case 'down':
      return index + width >= cells.length || cells[index] & WALL_BELOW ? NOWHERE : index + width
    case 'left':
      return index % width === 0 || cells[index - 1] & WALL_RIGHT ? NOWHERE : index - 1
    case 'up':
      return index < width || cells[index - width] & WALL_BELOW ? NOWHERE : index - width
  }
}

/** The cell that one move enters, or `NOWHERE` if any kind of wall is in the way. */
export function move(maze: Maze, index: number, direction: Direction): number {
  const next = across(maze, index, direction)
  return next === NOWHERE || isSolid(maze, next) ? NOWHERE : next
}

/** The cells that one move can enter, clockwise from the right. The jump is not a move. */
export function neighbours(maze: Maze, index: number): number[] {
  if (isSolid(maze, index)) return []
  return CLOCKWISE.map((direction) => move(maze, index, direction)).filter((i) => i !== NOWHERE)
}

/** The teleporter, unless it stands on a goal: there the walk ends before the jump. */
export function activeTeleporter({ teleporter, goals }: Maze): Teleporter | null {
  return teleporter && !goals.includes(teleporter.from) ? teleporter : null
}

export interface Gap {
  readonly index: number
  readonly side: Direction
}

const ENTRANCE_SIDES: readonly Direction[] = ['left', 'up', 'down', 'right']
const EXIT_SIDES: readonly Direction[] = ['right', 'down', 'up', 'left']

/** Where a thin-wall maze is drawn with its border open: by the start and by each goal on it. */
export function borderGaps(maze: Maze): Gap[] {
  if (maze.kind !== 'thin') return []
  const gapBy = (index: number, sides: readonly Direction[]): Gap[] => {
    const [x, y] = pointOf(maze, index)
    const onBorder = {
      left: x === 0,
      up: y === 0,
      right: x === maze.width - 1,
      down: y === maze.height - 1,
    }
    const side = sides.find((candidate) => onBorder[candidate])
    return side ? [{ index, side }] : []
  }
  return [...gapBy(maze.start, ENTRANCE_SIDES), ...maze.goals.flatMap((g) => gapBy(g, EXIT_SIDES))]
}
