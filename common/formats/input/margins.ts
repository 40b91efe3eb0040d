import { counted } from '../../words.ts'
import type { Line, Source } from './source.ts'
import { checkRowLength } from './table.ts'

interface TrimmedGrid {
  readonly rows: readonly Line[]
  readonly indent: number
  readonly width: number
}

/** Tells the spaces that are floor from those that stray around the grid. */
export function trimMargins(source: Source, lines: readonly Line[]): TrimmedGrid {
  const filled = lines.filter(({ text }) => text.trim() !== '')
  const trimmed = filled.map(({ text, line }) => ({ text: text.trim(), line }))
  const lengths = trimmed.map(({ text }) => lengthOf(text))
  const hasOtherFloor = trimmed.some(({ text }) => /[.o0]/i.test(text))
  const even = lengths.every((length) => length === lengths[0])
  if (!trimmed.some(({ text }) => text.includes(' ')) && hasOtherFloor) {
    for (const [y, row] of trimmed.entries())
      checkRowLength(lengths[y], lengths[0], row, y === trimmed.length - 1)
    return { rows: trimmed, indent: 0, width: lengths[0] }
  }

  const full = Math.max(...lines.map(({ text }) => lengthOf(text)))
  const indent = Math.min(...filled.map(({ text }) => text.search(/\S/)))
  const ends = filled.map(({ text }) => lengthOf(text.trimEnd()))
  const end = Math.max(...ends)
  const short = ends.filter((length) => length < end).length
  if (!even) warnOfRaggedEdge(source, filled, ends)
  // Pacman itself takes a space after some rows for a cell.
  if (lines[0].text.startsWith('%') && filled.some(({ text }) => !text.endsWith(' ')))
    return { rows: lines, indent: 0, width: full }
  // Inside a closed border, no space outside it can be floor.
  if (even && /^(\S)\1+$/u.test(trimmed[0].text))
    return { rows: trimmed, indent: 0, width: lengths[0] }
  if (short <= 2 && filled.length > 4) return { rows: lines, indent, width: end - indent }
  if (indent > 0 || full > end) source.warn('Columns that hold only spaces were read as floor.')
  return { rows: lines, indent: 0, width: full }
}

/** Trimmed spaces leave many rows uneven. One row out of line is more likely a slip or a cut. */
function warnOfRaggedEdge(source: Source, rows: readonly Line[], ends: readonly number[]): void {
  const written = rows.map(({ text }) => lengthOf(text))
  const [usual, usualWritten] = [ends, written].map(median)
  const odd = [...rows.keys()].filter(
    (y) => written[y] < usual || (ends[y] > usual && written[y] > usualWritten),
  )
  if (odd.length > Math.max(2, rows.length / 10)) return
  for (const y of odd) {
    const isCut = y === rows.length - 1 && ends[y] < usual
    source.warn(
      `This row has ${counted(ends[y], 'cell')}, but most have ${usual}. Short rows were filled with floor.` +
        (isCut ? ' The file may be cut off.' : ''),
      rows[y],
    )
  }
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

function lengthOf(text: string): number {
  return /[\ud800-\udbff]/.test(text) ? [...text].length : text.length
}
