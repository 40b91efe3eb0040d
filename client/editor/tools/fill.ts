import type { Paint } from '../../../common/document/change.ts'
import { OUTSIDE_INK, terrainInk } from '../../../common/document/ink.ts'
import { floodFill, isPassage } from '../../../common/draw/flood.ts'
import { SOLID } from '../../../common/maze/cell.ts'
import { indexOf } from '../../../common/maze/geometry.ts'
import { hasThinWalls, holdsPair, type Maze } from '../../../common/maze/maze.ts'
import { flippedInk } from './strokes.ts'
import { onClick, type Tool } from './tool.ts'

/** Floods an area with the material or, like the brush, clears one that is made of it. */
export const fill: Tool = {
  edits: true,
  usesMaterial: true,
  cursor: 'cell',
  press: onClick(({ shared, draw, material, notices }, cell) => {
    const maze = shared.maze.peek()
    const ink = flippedInk(maze, material.peek(), cell)
    // Among thin walls the passages look like many areas, but they are one: nearly the whole maze.
    const isThin = (): boolean =>
      maze.kind === 'thin' || material.peek() === 'thin' || hasThinWalls(maze)
    if ((ink === OUTSIDE_INK || (ink === terrainInk(SOLID) && isThin())) && isPassage(maze, cell)) {
      notices.hint('That would fill every passage. Close an area off with walls, then fill it.')
      return
    }
    const paint = floodFill(maze, cell, ink)
    if (paint && coversOnlyPair(maze, paint)) notices.hint('T and L cannot be painted over.')
    else draw(paint)
  }),
}

function coversOnlyPair(maze: Maze, { x, y, width, height }: Paint): boolean {
  const corners = [indexOf(maze, [x, y]), indexOf(maze, [x + width - 1, y + height - 1])]
  return width * height <= 2 && corners.every((index) => holdsPair(maze, index))
}
