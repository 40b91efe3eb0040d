// Draws lines and numbers on a PNG's grid, in inks through which the maze can still be read.

import type { Segment } from '../../formats/output/outline.ts'
import type { Grid } from '../../formats/png/paint.ts'
import { inkOver } from '../../formats/png/palette.ts'
import { HALF_CAP_HEIGHT, type Label, type Shape } from '../drawing.ts'

/** Seven rows of five dots. */
const DIGITS = [
  '.###. #...# #...# #...# #...# #...# .###.',
  '..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.',
  '.###. #...# ....# ...#. ..#.. .#... #####',
  '.###. #...# ....# ..##. ....# #...# .###.',
  '...#. ..##. .#.#. #..#. ##### ...#. ...#.',
  '##### #.... ####. ....# ....# #...# .###.',
  '.###. #.... #.... ####. #...# #...# .###.',
  '##### ....# ...#. ..#.. .#... .#... .#...',
  '.###. #...# #...# .###. #...# #...# .###.',
  '.###. #...# #...# .#### ....# ....# .###.',
].map((digit) => digit.split(' '))
const ROWS = 7
/** With the gap to the next digit. */
const COLUMNS = 6

/** Inks a box of pixels. */
type Stamp = (left: number, top: number, across: number, down: number) => void

export function inkShape(grid: Grid, shape: Shape): void {
  const { width, height, tones } = grid
  const inked = inkOver(shape.colour)
  const stamp: Stamp = (left, top, across, down) => {
    const [from, to] = [Math.max(0, left), Math.min(width, left + across)]
    for (let y = Math.max(0, top); y < Math.min(height, top + down); y++)
      for (let at = y * width + from; at < y * width + to; at++) tones[at] = inked[tones[at]]
  }
  if (shape.kind === 'labels') for (const label of shape.labels) inkNumber(grid, label, stamp)
  if (shape.kind === 'lines') for (const line of shape.lines) inkLine(grid, line, shape, stamp)
}

/** Where something `length` pixels long begins, if its middle is at that coordinate of the maze. */
function startOf({ pitch, wall }: Grid, cells: number, length: number): number {
  return Math.round(cells * pitch + (wall - length) / 2)
}

/** A line that has no dashes runs along a row or a column. */
function inkLine(
  grid: Grid,
  [x1, y1, x2, y2]: Segment,
  { width, dash }: { width: number; dash?: number },
  stamp: Stamp,
): void {
  const stroke = Math.max(1, Math.round(width * (grid.pitch - grid.wall)))
  const at = (cells: number): number => startOf(grid, cells, stroke)
  if (!dash) {
    const [across, down] = [x2 - x1, y2 - y1].map((cells) => Math.abs(cells) * grid.pitch + stroke)
    stamp(at(Math.min(x1, x2)), at(Math.min(y1, y2)), across, down)
    return
  }
  const pixels = Math.hypot(x2 - x1, y2 - y1) * grid.pitch
  const dashPixels = Math.max(3, dash * grid.pitch) + stroke / 2
  for (let gone = 0; gone < pixels; gone++) {
    if (gone % (2 * dashPixels) > dashPixels - stroke) continue
    const share = gone / pixels
    stamp(at(x1 + share * (x2 - x1)), at(y1 + share * (y2 - y1)), stroke, stroke)
  }
}

function inkNumber(grid: Grid, { text, centre, size }: Label, stamp: Stamp): void {
  const dots = text.length * COLUMNS - 1
  const wanted = Math.floor((2 * HALF_CAP_HEIGHT * size * grid.pitch) / ROWS + 0.6)
  const fitting = Math.floor((grid.pitch - grid.wall) / Math.max(dots, ROWS))
  const dot = Math.min(fitting, Math.max(1, wanted))
  const [left, top] = [startOf(grid, centre[0], dots * dot), startOf(grid, centre[1], ROWS * dot)]
  for (const [place, digit] of [...text].entries())
    for (const [y, row] of DIGITS[Number(digit)].entries())
      for (let x = row.indexOf('#'); x >= 0; x = row.indexOf('#', x + 1))
        stamp(left + (place * COLUMNS + x) * dot, top + y * dot, dot, dot)
}
