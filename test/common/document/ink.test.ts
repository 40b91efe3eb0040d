import { expect, test } from 'vitest'
import { cellInk, inked, isInk, NO_INK, terrainInk, wallInk } from '../../../common/document/ink.ts'
import {
  isCell,
  SOLID,
  WALL_BELOW,
  WALL_BELOW_LEFT,
  WALL_RIGHT,
} from '../../../common/maze/cell.ts'

const BYTES = [...Array(256).keys()]
const CELLS = BYTES.filter(isCell)

test('an ink writes only its own part of a cell', () => {
  const cell = 3 | WALL_RIGHT
  expect(inked(cell, NO_INK)).toBe(cell)
  expect(inked(cell, terrainInk(SOLID))).toBe(WALL_RIGHT)
  expect(inked(cell, wallInk(WALL_BELOW, true))).toBe(cell | WALL_BELOW)
  expect(inked(cell, wallInk(WALL_RIGHT, false) | terrainInk(9))).toBe(9)
})

test("a cell's ink turns any cell of a square maze into it", () => {
  const squares = CELLS.filter((cell) => cell < WALL_BELOW_LEFT)
  for (const old of squares)
    expect(squares.map((cell) => inked(old, cellInk(cell)))).toEqual(squares)
})

test('exactly the valid inks always leave a valid cell', () => {
  const safe = BYTES.filter((ink) => CELLS.every((cell) => isCell(inked(cell, ink))))
  expect(BYTES.filter(isInk)).toEqual(safe)
})
