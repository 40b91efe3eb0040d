// The row and column headings that a spreadsheet or a data frame saves with its cells.

type Row = readonly string[]

export interface Headings {
  /** Whether the first row names the columns. */
  readonly top: boolean
  /** Whether the first column names the rows. */
  readonly left: boolean
}

/** Cells are 0 to 3, so a longer count is no row of cells. */
const LONGEST_CHANCE_COUNT = 4

/** `rows` are the first rows of a table. */
export function findHeadings(rows: readonly Row[]): Headings {
  const [first = [], second = first] = rows
  const [corner = '', ...rest] = first
  const labelsFrom = (y: number): Row => rows.slice(y).map(([label = '']) => label)
  const isCorner = corner === '' || (!countsUp(first) && Number.isNaN(Number(corner)))
  const names = isCorner ? rest : first
  const hasCorner = names.length < second.length
  // "S,0,1" above rows that begin with 0 and 1 is a small maze.
  const isCrossed = hasCorner && !(isCorner && corner.length === 1) && countsUp(labelsFrom(1))
  const top = isPlainCount(names) || (isCrossed && countsUp(names))
  return { top, left: (top && hasCorner) || isPlainCount(labelsFrom(Number(top))) }
}

export function hasBothHeadings(rows: readonly Row[]): boolean {
  const { top, left } = findHeadings(rows)
  return top && left
}

/** As 0 1 2, 1 2 3, A B C and V1 V2 V3 do. */
export function countsUp(fields: Row): boolean {
  if (fields.slice(0, 3).join().toUpperCase() === 'A,B,C') return true
  const numberIn = (field = ''): number => Number(field.replace(/^\p{L}+[ _]?/u, '') || Number.NaN)
  const first = numberIn(fields[0])
  return (
    fields.length > 1 && first <= 1 && fields.every((field, i) => numberIn(field) === first + i)
  )
}

function isPlainCount(fields: Row): boolean {
  return (
    countsUp(fields) && (fields.length > LONGEST_CHANCE_COUNT || Number.isNaN(Number(fields[0])))
  )
}
