// What the symbols of a text grid or a matrix mean. Few files say, so custom decides.

import { sum } from '../../numbers.ts'
import { onlyMark, pairOf } from './markers.ts'
import type { ParsedMaze, ReadOptions } from './parsed.ts'
import { quote, type Source } from './source.ts'
import { statedWalls } from './stated-walls.ts'
import { listSymbols, type SymbolGrid, UnknownSymbolError, warnOfGuessedMarks } from './symbols.ts'

/** Walls wherever they appear. */
const WALLS = [...'#%█▓■⬛']
/** Walls where none of the above appears. The first group that is present is taken. */
const OTHER_WALLS = [['1'], ['X'], ['W'], [...'+-|'], ['@'], ['*']]
export const FLOORS = [...' .O0_-·░□⬜']
const STARTS = [...'SAP2']
const GOALS = [...'GEFB3']
/** Ghosts, numbered ghosts and capsules. */
const PACMAN_FLOORS = [...' G1234O']

export const MARKS = [...STARTS, ...GOALS, 'T', 'L']
export const CUSTOMARY = [...WALLS, ...OTHER_WALLS.flat(), ...FLOORS]

/** A symbol with this share of the border is the wall, whatever a lone other one suggests. */
const ENCLOSING = 0.6
/** A symbol that stands no more often may be a mark. */
const FEW = 4

interface Terrains {
  readonly walls: string[]
  readonly floors: string[]
  /** `legend` is for a legend that goes against custom, since it may have been misread. */
  readonly doubt: 'guess' | 'legend' | null
}

interface EndSymbols {
  readonly start: string | undefined
  readonly goal: string | undefined
}

export function interpret(source: Source, grid: SymbolGrid, options: ReadOptions): ParsedMaze {
  const chosen = options.walls && grid.resolve(source, options.walls)
  const { walls, floors, doubt } = chosen
    ? { walls: chosen, floors: FLOORS, doubt: null }
    : terrainsOf(source, grid)
  const rest = grid.present().filter((symbol) => !walls.includes(symbol))
  const pacman = walls.includes('%') && rest.includes('P')
  // A symbol that is all over the grid is no start: a number never, a letter once the user has a say.
  const canStart = (symbol: string): boolean =>
    rest.includes(symbol) &&
    !((chosen || options.start || symbol === '2') && grid.count(symbol) > 1)
  const marked: EndSymbols = {
    start: pacman ? 'P' : STARTS.find(canStart),
    goal: pacman ? '.' : GOALS.find((symbol) => rest.includes(symbol)),
  }
  const pair = ['T', 'L'].filter((symbol) => rest.includes(symbol))
  const paired = !chosen || (pair.length === 2 && pair.every((symbol) => grid.count(symbol) === 1))

  const known = [
    marked.start,
    marked.goal,
    ...(paired ? pair : []),
    ...(pacman ? PACMAN_FLOORS : floors),
  ]
  const others = rest.filter((symbol) => !known.includes(symbol))
  const lone = chosen ? null : loneSymbolsAsEnds(source, grid, marked, others)
  const { start, goal } = lone ?? marked
  const unknown = lone ? [] : others
  const stray = unknown.find(
    (symbol) => symbol !== '1' && !(options.start && STARTS.includes(symbol)),
  )
  if (stray !== undefined && !chosen) {
    throw new UnknownSymbolError(
      `Unknown symbol ${quote(stray)}.`,
      grid.find(stray)[0].place,
      walls,
    )
  }
  // A 1 beside another wall, or an O among dots, may be meant as an obstacle.
  const ground = pacman ? [] : rest.filter((symbol) => floors.includes(symbol))
  const doubtful = chosen
    ? unknown.filter((symbol) => symbol !== '1')
    : [...unknown, ...(ground.length > 1 ? ground : [])]
  if (doubtful.length > 0) source.warn(`Read as floor: ${listSymbols(doubtful)}.`)
  warnOfOpenBottom(source, grid, walls)
  return {
    ...grid.toParsed(source, walls, doubt === 'guess'),
    wallsGuessed: doubt !== null,
    start: onlyMark(grid.find(start), `start (${start})`)?.index,
    goals: grid.find(goal).map(({ index }) => index),
    endsGuessed: { start: start !== marked.start, goals: goal !== marked.goal },
    teleporter: paired ? pairOf(grid.find('T'), grid.find('L')) : null,
  }
}

/** Unknown symbols that stand once each, one for each end that is not marked. X marks the goal. */
function loneSymbolsAsEnds(
  source: Source,
  grid: SymbolGrid,
  marked: EndSymbols,
  unknown: readonly string[],
): EndSymbols | null {
  const unmarked = (['start', 'goal'] as const).filter((end) => marked[end] === undefined)
  const ends = unknown.join() === 'X' ? unmarked.slice(-1) : unmarked
  const isLone = (symbol: string): boolean => grid.count(symbol) === 1 && symbol !== '1'
  if (ends.length === 0 || ends.length !== unknown.length || !unknown.every(isLone)) return null
  const symbols = unknown.toSorted()
  const pairs = ends.map((end, i) => [end, symbols[i]] as const)
  warnOfGuessedMarks(source, pairs)
  return { ...marked, ...Object.fromEntries(pairs) }
}

/** A grid that is cut off between two rows has lost its bottom border, if it had one. */
function warnOfOpenBottom(source: Source, grid: SymbolGrid, walls: readonly string[]): void {
  const { width, height } = grid
  const gaps = (first: number, step: number, length: number): number =>
    Array.from({ length }, (_, i) => grid.symbolAt(first + i * step)).filter(
      (symbol) => !walls.includes(symbol),
    ).length
  const last = (height - 1) * width
  const others = gaps(0, 1, width) + gaps(0, width, height) + gaps(width - 1, width, height)
  // An exit may be a few cells wide, but a row from inside a maze is about half floor.
  if (height < 4 || others > 1 || gaps(last, 1, width) < Math.max(2, width / 4)) return
  source.warn(
    'The maze has a border on all sides but the bottom. The file may be cut off.',
    grid.placeOf(last),
  )
}

function terrainsOf(source: Source, grid: SymbolGrid): Terrains {
  const guess = guessWalls(grid)
  const stated = statedWalls(source, grid)
  const isNews = stated.some((symbol) => !guess.includes(symbol))
  if (isNews) source.warn(`The legend says that the walls are ${listSymbols(stated)}.`)
  const walls = isNews ? stated : guess

  const rest = grid.present().filter((symbol) => !walls.includes(symbol))
  const floors = FLOORS.filter((symbol) => rest.includes(symbol))
  const spare = rest.find((symbol) => !MARKS.includes(symbol) && grid.count(symbol) > 1)
  const isSpare = floors.length === 0 && spare !== undefined
  const isUsual = !isSpare && walls.every((symbol) => WALLS.includes(symbol) || symbol === 'X')
  const doubt = isNews ? 'legend' : isUsual || stated.length > 0 ? null : 'guess'
  return { walls, floors: isSpare ? [spare] : floors, doubt }
}

function guessWalls(grid: SymbolGrid): string[] {
  const present = grid.present()
  const among = (symbols: readonly string[]): string[] =>
    symbols.filter((symbol) => present.includes(symbol))
  const strange = present.filter(
    (symbol) =>
      !CUSTOMARY.includes(symbol) && !(MARKS.includes(symbol) && grid.count(symbol) <= FEW),
  )
  // A dash is a wall in a drawing made of lines, and floor elsewhere.
  const others = OTHER_WALLS.map(among).filter((group) => group.join('') !== '-')
  const groups = [among(WALLS), ...others].filter((group) => group.length > 0)
  const border = new Map(grid.border())
  const floorsBeside = (group: readonly string[]): string[] =>
    among(FLOORS).filter((floor) => !group.includes(floor))
  const encloses = (group: readonly string[]): boolean =>
    sum(group.map((symbol) => border.get(symbol) ?? 0)) >= ENCLOSING &&
    floorsBeside(group).length > 0
  const mayBeWall = (mark: string): boolean => encloses([mark]) && among(WALLS).length === 0
  const unmarked = strange.filter((symbol) => !MARKS.includes(symbol) || mayBeWall(symbol))
  const outermost = [...border.keys()].find((symbol) => unmarked.includes(symbol)) ?? unmarked[0]
  // With nothing else for a wall, the less usual of two floor symbols is one.
  const likeliest = outermost ?? among(FLOORS)[1]
  if (likeliest !== undefined) groups.push([likeliest])
  const [usual = []] = groups
  if (sum(usual.map((symbol) => grid.count(symbol))) !== 1) return usual

  const enclosing = groups.find((group) => !FLOORS.includes(group[0]) && encloses(group))
  if (enclosing) return enclosing
  // A floor symbol is the wall only round corridors of another, that lead to an X.
  const [outer] = border.keys()
  const hasCorridors = floorsBeside([outer]).some((floor) => grid.count(floor) > FEW)
  const needsGoal = usual[0] === 'X' && among(GOALS).length === 0
  return outer !== ' ' && encloses([outer]) && hasCorridors && needsGoal ? [outer] : usual
}
