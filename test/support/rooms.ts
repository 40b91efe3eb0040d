import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { writeMaze } from '../../common/formats/write.ts'
import { WALL_BELOW, WALL_RIGHT } from '../../common/maze/cell.ts'
import { fixture } from './cli.ts'
import { drawing, drawn } from './mazes.ts'

export const MAP1 = readFileSync(fixture('map1.csv'))

/** A drawing, as a file to make a room from. */
export function fileOf(text, overrides) {
  return writeMaze(drawn(text, overrides), 'json').bytes
}

/** A file of plain floor. */
export function openFloor(width, height, overrides) {
  return fileOf(`${'.'.repeat(width)} `.repeat(height), overrides)
}

/** Waits until the server has saved this drawing. */
export function untilDrawn({ server, room }, text) {
  return expect.poll(async () => drawing(await server.exportMaze(room))).toBe(text)
}

/** Waits until the server has saved exactly these thin walls: `1,0|` on the right, `1,0_` below. */
export function untilThinWalls({ server, room }, text) {
  const list = ({ cells, width }) =>
    [...cells].flatMap((cell, index) => {
      const place = `${index % width},${Math.floor(index / width)}`
      return [cell & WALL_RIGHT ? `${place}|` : [], cell & WALL_BELOW ? `${place}_` : []].flat()
    })
  return expect.poll(async () => list(await server.exportMaze(room)).join(' ')).toBe(text)
}
