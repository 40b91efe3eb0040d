import { FLOOR, SOLID } from '../../maze/cell.ts'
import { MazeError, type Place } from '../../maze/error.ts'
import type { Size } from '../../maze/geometry.ts'
import { MAX_GOALS } from '../../maze/maze.ts'
import { borderCells, type Mark } from './markers.ts'
import type { ParsedMaze } from './parsed.ts'
import { quote, type Source } from './source.ts'

const MAX_SPELLINGS = 10_000
const SYMBOLS_NAMED = 5

/** The file can be read all the same, by naming the walls. */
export class UnknownSymbolError extends MazeError {
  constructor(
    reason: string,
    place: Place,
    /** The symbols that the reader took for walls. */
    readonly walls: readonly string[],
  ) {
    super(reason, place)
  }
}

/** A grid of symbols, before it is known what they mean. */
export class SymbolGrid implements Size {
  /** For each cell, the place of its symbol in `symbols`. */
  private readonly codes: Uint16Array
  private readonly symbols: string[] = []
  private readonly counts: number[] = []
  private readonly codeOfSymbol = new Map<string, number>()
  /** By each spelling that the file uses. */
  private readonly codeOf = new Map<string | number, number>()

  /** `spell` gives the one spelling of a symbol that has several, such as `s` and `S`. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly placeOf: (index: number) => Place | undefined,
    private readonly spell: (written: string) => string = (written) => written.toUpperCase(),
  ) {
    this.codes = new Uint16Array(width * height)
  }

  set(index: number, written: string | number): void {
    const code = this.codeOf.get(written) ?? this.learn(written, index)
    this.codes[index] = code
    this.counts[code]++
  }

  /** Commonest first. */
  present(): string[] {
    return this.symbols.toSorted((a, b) => this.count(b) - this.count(a))
  }

  count(symbol: string): number {
    return this.counts[this.codeOfSymbol.get(symbol) ?? -1] ?? 0
  }

  symbolAt(index: number): string {
    return this.symbols[this.codes[index]]
  }

  /** Each symbol on the border with its share of it, commonest first. */
  border(): [symbol: string, share: number][] {
    const cells = borderCells(this)
    const counts = tally(cells.map((index) => this.symbolAt(index)))
    return counts.map(([symbol, count]) => [symbol, count / cells.length])
  }

  /** The cells that hold a symbol, up to one more than a maze can have goals. */
  find(symbol: string | undefined): Mark[] {
    const code = this.symbols.indexOf(symbol ?? '')
    const marks: Mark[] = []
    let index = code < 0 ? -1 : this.codes.indexOf(code)
    for (; index >= 0 && marks.length <= MAX_GOALS; index = this.codes.indexOf(code, index + 1)) {
      marks.push({ index, place: this.placeOf(index) ?? { line: 1 } })
    }
    return marks
  }

  /** The symbols that the user names. Where all are single letters, `#X` names two. */
  resolve(source: Source, chosen: readonly string[]): string[] {
    const single = this.symbols.every((symbol) => [...symbol].length === 1)
    const named = chosen.flatMap((text) => (single ? [...text] : [text])).map(this.spell)
    const absent = named.filter((symbol) => this.count(symbol) === 0)
    if (absent.length > 0) {
      source.warn(`The file has no ${listSymbols(absent)}. It has ${listSymbols(this.present())}.`)
    }
    return named
  }

  /** The maze in which `walls` are solid and all else is floor. A guess is warned of. */
  toParsed(source: Source, walls: readonly string[], wallsGuessed: boolean): ParsedMaze {
    const terrain = Uint8Array.from(this.symbols, (symbol) =>
      walls.includes(symbol) ? SOLID : FLOOR,
    )
    const cells = new Uint8Array(this.codes.length)
    for (let index = 0; index < cells.length; index++) cells[index] = terrain[this.codes[index]]
    if (wallsGuessed) warnOfGuessedWalls(source, walls)
    const symbols = this.present().map((symbol) => ({
      symbol,
      count: this.count(symbol),
      wall: walls.includes(symbol),
    }))
    const { width, height } = this
    return {
      kind: 'block',
      title: '',
      width,
      height,
      cells,
      teleporter: null,
      symbols,
      wallsGuessed,
    }
  }

  private learn(written: string | number, index: number): number {
    if (this.codeOf.size === MAX_SPELLINGS) {
      throw new MazeError(
        'The grid has too many different symbols to be a maze.',
        this.placeOf(index),
      )
    }
    const symbol = this.spell(`${written}`)
    const code = this.codeOfSymbol.get(symbol) ?? this.symbols.push(symbol) - 1
    this.counts[code] ??= 0
    this.codeOfSymbol.set(symbol, code)
    this.codeOf.set(written, code)
    return code
  }
}

export function warnOfGuessedWalls(source: Source, walls: readonly string[]): void {
  if (walls.length === 0) source.warn('The file shows no walls.')
  else source.warn(`The file does not say what a wall is. Guessed: ${listSymbols(walls)}.`)
}

export function warnOfGuessedMarks(
  source: Source,
  marks: readonly (readonly [end: string, symbol: string])[],
): void {
  const ends = marks.map(([end]) => end).join(' or ')
  const guesses = marks.map(([end, symbol]) => `${quote(symbol)} is the ${end}`).join(', ')
  source.warn(`The file marks no ${ends} in a usual way. Guessed: ${guesses}.`)
}

export function listSymbols(symbols: readonly string[]): string {
  const more = symbols.length > SYMBOLS_NAMED ? ` and ${symbols.length - SYMBOLS_NAMED} more` : ''
  return symbols.slice(0, SYMBOLS_NAMED).map(quote).join(', ') + more
}

/** Commonest first. */
export function tally<Item>(items: readonly Item[]): [item: Item, count: number][] {
  const counts = new Map<Item, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1])
}
