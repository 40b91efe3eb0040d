// CSV: an empty field is floor, W a wall, T the teleporter and L its landing.

import { SOLID } from '../maze/cell.ts'
import { MazeError } from '../maze/error.ts'
import { blankMaze, holdsPair, type Maze } from '../maze/maze.ts'
import type { Draft, Format } from './format.ts'
import { type Mark, onlyMark, pairOf } from './input/pair.ts'
import { checkSizeAt } from './input/size.ts'
import { quote, type Source } from './input/source.ts'
import { checkRowLength, fieldsOf, isTitle, separatorOf, tableRows } from './input/table.ts'
import { symbolsOf } from './output/marks.ts'
import { encodeLines, gridRows } from './output/text.ts'

export const tiles: Format = { walls: 'borderless blocks', detect, read, write }

function detect(source: Source): boolean {
  const separator = separatorOf(source)
  if (!separator) return false
  const rows = source.head
    .map(({ text }) => fieldsOf(text, separator))
    .filter((row) => !isHeading(row))
  const filled = rows.flat().filter((field) => field !== '')
  const known = filled.filter((field) => /^[wtl]$/i.test(field)).length
  const strays = filled.length - known
  return rows.length > 0 && (strays === 0 || (known > 0 && strays <= Math.max(2, known / 4)))
}

/** Every row has a separator, so a line with none is a title even if it is only a number. */
function isHeading(fields: readonly string[]): boolean {
  return isTitle(fields) || (fields.length === 1 && !/^[wtl]?$/i.test(fields[0]))
}

function read(source: Source): Draft {
  const separator = separatorOf(source) ?? ','
  const split = (text: string): string[] => fieldsOf(text, separator)
  const rows = tableRows(source, split, isHeading)
  const width = split(rows[0]?.text ?? '').length
  checkSizeAt({ width, height: rows.length }, rows[0] ?? { line: 1 })
  const maze = blankMaze('block', width, rows.length)
  const marks: Record<string, Mark[]> = { T: [], L: [] }

  for (const [y, row] of rows.entries()) {
    const fields = split(row.text)
    checkRowLength(fields.length, width, row, y === rows.length - 1)
    for (let x = 0; x < width; x++) {
      const symbol = fields[x].toUpperCase()
      if (symbol === 'W') maze.cells[y * width + x] = SOLID
      if (symbol === 'W' || symbol === '') continue
      const place = { line: row.line, column: x + 1 }
      if (symbol !== 'T' && symbol !== 'L') {
        const reason = `Unknown symbol ${quote(fields[x])}. A cell is empty, W, T or L.`
        throw new MazeError(reason, place)
      }
      marks[symbol].push({ index: y * width + x, place })
      onlyMark(marks[symbol], symbol === 'T' ? 'teleporter (T)' : 'landing (L)')
    }
  }
  const teleporter = pairOf(marks.T, marks.L)
  warnOfPadding(source, { ...maze, teleporter }, isHeading(split(source.head[0].text)))
  return { ...maze, teleporter }
}

/** Empty fields are floor, so a spreadsheet's padding cannot be told from cells for certain. */
function warnOfPadding(source: Source, maze: Maze, titled: boolean): void {
  const { width, height, cells, teleporter } = maze
  const isUsed = (cell: number, index: number): boolean => cell === SOLID || holdsPair(maze, index)
  if (!teleporter && !cells.includes(SOLID)) return
  if (titled && cells.findIndex(isUsed) >= width) {
    source.warn('The line of separators under the title was read as a row of floor.')
  }
  if (height > width && Math.floor(cells.findLastIndex(isUsed) / width) === width - 1) {
    source.warn('The lines of separators at the end were read as rows of floor.')
  }
  if (
    width === height + 1 &&
    !cells.some((cell, index) => index % width === height && isUsed(cell, index))
  ) {
    source.warn('Every row ends with a separator, which was read as a last column of floor.')
  }
}

function write(maze: Maze): Uint8Array {
  const symbolAt = symbolsOf(maze, { wall: 'W', floor: '', teleporter: 'T', landing: 'L' })
  return encodeLines(gridRows(maze, symbolAt, ','))
}
