import Papa from 'papaparse'

/** Without it, Excel takes UTF-8 for the computer's own code page. */
const BYTE_ORDER_MARK = '\uFEFF'
/** A spreadsheet could take text that starts with no letter or emoji for a formula, number or date. */
const MAY_BE_CONVERTED = /^[^\p{L}\p{So}]/u

export type TableRow = readonly (string | number | null)[]

/**
 * CSV for a spreadsheet. Text stays text: it is quoted, and gets a leading `'` where it needs one.
 * Put people's own text first in a row, where it also stays whole if `;` is taken for the separator.
 */
export function writeTable(rows: readonly TableRow[]): string {
  const quotes = (value: unknown): boolean => typeof value === 'string'
  const table = Papa.unparse([...rows], { quotes, escapeFormulae: MAY_BE_CONVERTED })
  return `${BYTE_ORDER_MARK}${table}\r\n`
}
