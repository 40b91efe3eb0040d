import type { Place } from '../../maze/error.ts'
import type { Size } from '../../maze/geometry.ts'
import { MAX_GOALS } from '../../maze/maze.ts'
import { EAST, NORTH, SOUTH, WEST } from '../side-bits.ts'
import { type Mark, onlyMark, tooManyGoals } from './markers.ts'
import type { LikelyEnds, ParsedMaze, ReadOptions } from './parsed.ts'
import { checkEnclosed, fromSides } from './sides.ts'
import { quote, type Source } from './source.ts'
import { listSymbols, UnknownSymbolError, warnOfGuessedMarks } from './symbols.ts'

/** Gathers the walls and marks of a maze that is drawn with lines of characters. */
export class Drawing implements Size {
  readonly width: number
  readonly height: number
  private readonly sides: Uint8Array
  private readonly starts: Mark[] = []
  private readonly goals: number[] = []
  private readonly unknown = new Set<string>()
  /** A lone X, which is the goal if nothing else is. */
  private cross: (Mark & { symbol: string }) | undefined

  constructor(
    { width, height }: Size,
    private readonly options: ReadOptions,
  ) {
    this.width = width
    this.height = height
    this.sides = new Uint8Array(width * height)
  }

  /** `y` may be one past the last row, for the bottom border. */
  wallAbove(x: number, y: number): void {
    if (y > 0) this.sides[(y - 1) * this.width + x] |= SOUTH
    if (y < this.height) this.sides[y * this.width + x] |= NORTH
  }

  /** `x` may be one past the last column, for the right border. */
  wallLeftOf(x: number, y: number): void {
    if (x > 0) this.sides[y * this.width + x - 1] |= EAST
    if (x < this.width) this.sides[y * this.width + x] |= WEST
  }

  /** Takes in a symbol that stands in a cell. */
  mark(symbol: string, x: number, y: number, place: Place): void {
    const index = y * this.width + x
    if (/[sp]/i.test(symbol)) {
      this.starts.push({ index, place })
      onlyMark(this.starts, 'start (S)')
    } else if (/[ge]/i.test(symbol)) {
      if (this.goals.push(index) > MAX_GOALS) throw tooManyGoals()
    } else if (this.options.walls) this.unknown.add(symbol)
    else if (/x/i.test(symbol) && !this.cross) this.cross = { symbol, index, place }
    else throw unknownSymbol(symbol, place)
  }

  /** `usualEnds` serve where neither marks nor gaps in the border give the ends. */
  toParsed(source: Source, lastLine: Place, usualEnds: LikelyEnds): ParsedMaze {
    const { sides, starts, goals, cross } = this
    if (cross && goals.length > 0) throw unknownSymbol(cross.symbol, cross.place)
    if (cross) warnOfGuessedMarks(source, [['goal', cross.symbol]])
    checkEnclosed(this, sides, lastLine)
    if (this.unknown.size > 0) source.warn(`Read as floor: ${listSymbols([...this.unknown])}.`)
    return {
      ...fromSides(source, this, sides),
      start: starts[0]?.index,
      goals: cross ? [cross.index] : goals,
      endsGuessed: { start: false, goals: cross !== undefined },
      likelyEnds: usualEnds,
    }
  }
}

function unknownSymbol(symbol: string, place: Place): UnknownSymbolError {
  return new UnknownSymbolError(`Unknown symbol ${quote(symbol)} in a cell.`, place, [])
}

/** Dots, stars and arrows trace a route, which is found afresh. */
export function isTrace(symbol: string): boolean {
  return /[.*·•\u2190-\u21ff]/.test(symbol)
}
