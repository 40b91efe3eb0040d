// The wall symbols that a legend above or below a grid names.

import type { Source } from './source.ts'
import type { SymbolGrid } from './symbols.ts'

/** What parts a legend's entries, after any heading such as "Key:". */
const BETWEEN_ENTRIES = /^\s*(?:KEY|LEGEND):|[,;\t]| {2,}/
/** As in `O = wall` and `'0' is a wall`. */
const SYMBOL_FIRST = /^['"]?(\S)['"]?(?: ?[=:] ?| (?:-|IS|IS A|ARE|MEANS) )WALLS?\.?$/u
/** As in `Wall: *` and `walls are 0`. */
const NAME_FIRST = /^(?:WALL ?[=:] ?|WALLS ARE )['"]?(\S)['"]?$/u
/** A row of a sheet, as in `0,wall,,`. */
const TWO_FIELDS = /^(\S)[,;\t]WALLS?[,;\t]*$/u

export function statedWalls({ notes }: Source, grid: SymbolGrid): string[] {
  const named = notes.flatMap((note) => wallsNamedIn(note.toUpperCase()))
  return grid.present().filter((symbol) => named.includes(symbol))
}

function wallsNamedIn(note: string): string[] {
  const entries = note.split(BETWEEN_ENTRIES).map((entry) => entry.trim())
  const matches = entries.map((entry) => SYMBOL_FIRST.exec(entry) ?? NAME_FIRST.exec(entry))
  return [TWO_FIELDS.exec(note), ...matches].flatMap((match) => match?.[1] ?? [])
}
