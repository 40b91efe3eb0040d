import { SOLID } from './cell.ts'
import { blankMaze, type Maze } from './maze.ts'

// It has several routes and a jump worth taking, so that a first click is likely to change the path.
// Its markers stand on even coordinates, so that it converts to thin walls.
const ROWS = [
  '.....#.......',
  '.###.#.#####.',
  '.#...........',
  '.#.#####.###.',
  '...#..T#...#.',
  '.###.#####.#.',
  '.....#.....#.',
  '####.#.######',
  '.....#.......',
  '.#####.#####.',
  '.#..L..#.....',
  '.#.###.#.###.',
  '...#.........',
]

/** What a new room starts with. */
export function sampleMaze(): Maze {
  const symbols = ROWS.join('')
  const maze = blankMaze('block', ROWS[0].length, ROWS.length)
  for (const [index, symbol] of [...symbols].entries()) {
    if (symbol === '#') maze.cells[index] = SOLID
  }
  return { ...maze, teleporter: { from: symbols.indexOf('T'), to: symbols.indexOf('L') } }
}
