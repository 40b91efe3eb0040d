import { blankMaze } from '../../common/maze/maze.ts'
import { seededDice } from './seed.ts'

/** A square maze of random walls and costs, which packs to half a byte a cell. */
export function noise(side) {
  const roll = seededDice()
  const maze = blankMaze('block', side, side)
  for (let index = 0; index < maze.cells.length; index++) maze.cells[index] = roll(10)
  return maze
}
