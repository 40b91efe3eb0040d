import { terrainInk } from '../../../common/document/ink.ts'
import { floodFill } from '../../../common/draw/flood.ts'
import { FLOOR } from '../../../common/maze/cell.ts'
import { indexOf } from '../../../common/maze/geometry.ts'
import { terrainAt } from '../../../common/maze/maze.ts'
import { terrainOf } from './strokes.ts'
import { onClick, type Tool } from './tool.ts'

/** Floods an area with the material or, like the brush, clears one that is made of it. */
export const fill: Tool = {
  edits: true,
  usesMaterial: true,
  cursor: 'cell',
  press: onClick(({ shared, draw, material }, cell) => {
    const maze = shared.maze.peek()
    const terrain = terrainOf(material.peek())
    const isThere = terrainAt(maze, indexOf(maze, cell)) === terrain
    draw(floodFill(maze, cell, terrainInk(isThere ? FLOOR : terrain)))
  }),
}
