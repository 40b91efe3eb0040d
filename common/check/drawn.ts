// Turns the marks in a picture of the maze into a path. Every mark must be on it.

import { addCosts } from '../maze/cost.ts'
import { type Point, pointOf } from '../maze/geometry.ts'
import { gridOf } from '../maze/grid/list.ts'
import { sidesOf } from '../maze/grid/plane.ts'
import { isSolid, type Maze, terrainAt } from '../maze/maze.ts'
import { acrossSide, countWays } from '../maze/moves.ts'
import { commonest, landmarksOf, type Picture } from './text/picture.ts'
import { beginWalk, type WalkStep, walk } from './walk.ts'
import type { Written } from './written.ts'

/** Symbols for bare floor. Where two of them occur, the later is a mark. */
const BLANKS = ['', '0', '_', '-', '.', '·', '⬜', '□']
/** A path that touches itself can be joined up in very many ways. So many moves more are tried. */
const SPARE_MOVES = 50_000

/** None if nothing is drawn. */
export function drawnPaths(maze: Maze, { symbols, wall }: Picture): Written[] {
  const landmarks = landmarksOf(maze)
  const plain = [...symbols.keys()].filter((cell) => !landmarks.has(cell))
  const floor = plain.filter((cell) => !isSolid(maze, cell)).map((cell) => symbols[cell])
  const unnumbered = floor.filter((symbol) => !/\d/.test(symbol))
  const blank =
    [...BLANKS, ...(wall === '0' ? ['1'] : [])].find((symbol) => floor.includes(symbol)) ??
    (unnumbered.length > 0 && new Set(floor).size > 1 ? commonest(unnumbered) : undefined)
  const isMarked = (cell: number): boolean =>
    symbols[cell] !== wall &&
    symbols[cell] !== blank &&
    !(terrainAt(maze, cell) > 1 && symbols[cell] === String(terrainAt(maze, cell)))
  const marks = plain.filter(isMarked)
  const all = joinUp(maze, marks)
  if (marks.length === 0) return all.arrived ? [all.written] : []
  // With two marks, one may be the path and the other the cells that were searched.
  const kinds = [...new Set(marks.map((cell) => symbols[cell]))]
  if (kinds.length !== 2 || all.arrived) return [all.written]
  const each = kinds.map((kind) =>
    joinUp(
      maze,
      marks.filter((cell) => symbols[cell] === kind),
    ),
  )
  return [(each.find(({ arrived }) => arrived) ?? all).written]
}

/** `arrived` says that the path reaches a goal and has every mark on it. */
function joinUp(maze: Maze, marks: readonly number[]): { written: Written; arrived: boolean } {
  const trail = longestTrail(maze, new Set(marks))
  const cells = trail.flatMap(({ entered, at }) => (entered === at ? [at] : [entered, at]))
  const points = (cells.length > 0 ? cells : [maze.start]).map((cell) => pointOf(maze, cell))
  const used = new Set(cells)
  const left = marks.filter((cell) => !used.has(cell))
  if (left.length === 0) {
    return { written: { form: 'places', points }, arrived: trail.at(-1)?.arrived === true }
  }
  // A mark on a wall shows where the path went wrong. Otherwise that is where the line ends.
  const onWalls = new Set(left.filter((cell) => isSolid(maze, cell)))
  const isBeside = (cell: number): boolean =>
    sidesOf(gridOf(maze), cell).some((side) => onWalls.has(acrossSide(maze, cell, side)))
  const legal = points.slice(0, cells.findIndex(isBeside) + 1 || undefined)
  const [x, y] = legal[legal.length - 1]
  const away = ([toX, toY]: Point): number => Math.hypot(toX - x, toY - y)
  const stray = left
    .map((cell) => pointOf(maze, cell))
    .reduce((nearest, point) => (away(point) < away(nearest) ? point : nearest))
  const note = `The marks do not join up into one legal line: (${stray}) is left over.`
  return { written: { form: 'places', points: [...legal, stray], note }, arrived: false }
}

/** The legal walk from the start over the most marks: to a goal if it can, and then the cheapest. */
function longestTrail(maze: Maze, marks: ReadonlySet<number>): WalkStep[] {
  const first = beginWalk(maze)
  if (!first) return []
  const trail = [{ step: first, tried: 0, covered: 0, cost: 0 }]
  const landmarks = landmarksOf(maze)
  const used = new Set([first.entered, first.at])
  let best = { steps: [first], score: 0, cost: 0 }
  for (let moves = 8 * marks.size + SPARE_MOVES; moves > 0 && trail.length > 0; moves--) {
    const top = trail[trail.length - 1]
    if (top.tried < countWays(maze, top.step.at)) {
      const step = walk(maze, top.step.at, top.tried++)
      if (!step || used.has(step.entered) || used.has(step.at)) continue
      const isMark = marks.has(step.entered)
      if (!isMark && !landmarks.has(step.entered)) continue
      used.add(step.entered).add(step.at)
      trail.push({
        step,
        tried: 0,
        covered: top.covered + Number(isMark),
        cost: addCosts(top.cost, step.cost),
      })
      continue
    }
    const score = 2 * top.covered + Number(top.step.arrived)
    if (score > best.score || (score === best.score && top.cost < best.cost))
      best = { steps: trail.map(({ step }) => step), score, cost: top.cost }
    used.delete(top.step.entered)
    used.delete(top.step.at)
    trail.pop()
  }
  return best.steps
}
