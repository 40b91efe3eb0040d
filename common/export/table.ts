import Papa from 'papaparse'

/** Without it, Excel takes UTF-8 for the computer's own code page. */
const BYTE_ORDER_MARK = '\uFEFF'
/** What a spreadsheet could take for a formula, a number, a truth value or a date. */
const MAY_BE_CONVERTED =
  /^[^\p{L}\p{So}]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d[\d ,./-]*$/iu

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
