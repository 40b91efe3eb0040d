import fc from 'fast-check'
import { applyChange } from '../../common/document/apply.ts'
import { packMaze } from '../../common/document/change.ts'
import { isInk, NO_INK, terrainInk } from '../../common/document/ink.ts'
import { paintArea, paintDabs, paintGrid } from '../../common/document/paint.ts'
import { SOLID } from '../../common/maze/cell.ts'
import { copyMaze } from '../../common/maze/maze.ts'
import { anyMaze } from './mazes.ts'

const INKS = [...Array(256).keys()].filter(isInk)

/**
 * Valid changes of every type, for mazes of up to `maxSide`. They often reach past a smaller maze,
 * as they do after a concurrent resize. With `keepsPair`, none may take the teleporter away.
 */
export function anyChange({ maxSide = 7, keepsPair = false } = {}) {
  const coordinate = fc.nat(maxSide - 1)
  const length = fc.integer({ min: 1, max: maxSide })
  const side = fc.integer({ min: 2, max: maxSide })
  const point = fc.tuple(coordinate, coordinate)
  const points = fc.array(point, { minLength: 1, maxLength: 3 })
  const area = fc.record({ x: coordinate, y: coordinate, width: length, height: length })
  const ink = fc.oneof(fc.constantFrom(terrainInk(SOLID), NO_INK), fc.constantFrom(...INKS))
  const inksFor = ({ width, height }) =>
    fc.array(ink, { minLength: width * height, maxLength: width * height })
  const dabs = fc.uniqueArray(fc.tuple(coordinate, coordinate, ink), {
    minLength: 1,
    maxLength: 4,
    selector: ([x, y]) => `${x},${y}`,
  })
  const markers = fc.record(
    {
      start: point,
      teleporter: point,
      landing: point,
      goals: points,
      removeGoals: points,
      addGoals: points,
    },
    { requiredKeys: [] },
  )
  const dropsPair = [
    anyMaze({ maxSide }).map((maze) => ({ type: 'replace', maze: packMaze(maze) })),
    fc.constant({ type: 'remove-teleporter' }),
  ]
  return fc.oneof(
    { weight: 3, arbitrary: dabs.map(paintDabs) },
    fc.tuple(area, ink).map((both) => paintArea(...both)),
    area.chain((at) => inksFor(at).map((inks) => paintGrid(at, Uint8Array.from(inks)))),
    { weight: 3, arbitrary: markers.map((moved) => ({ type: 'place', ...moved })) },
    fc.tuple(side, side).map(([width, height]) => ({ type: 'resize', width, height })),
    fc.string({ maxLength: 5 }).map((title) => ({ type: 'rename', title })),
    ...(keepsPair ? [] : dropsPair),
  )
}

/** The maze after the changes. The one given stays as it is. */
export function changed(maze, ...changes) {
  return changes.reduce((before, change) => applyChange(before, change).after, copyMaze(maze))
}
