import { channelsOf } from '../../formats/output/colours.ts'
import { decimal, type Shape } from '../drawing.ts'

/** Of Helvetica, in ems. Every digit has the width of L. */
const LETTER_WIDTHS: Readonly<Record<string, number>> = { S: 0.667, G: 0.778, T: 0.611 }
const DIGIT_WIDTH = 0.556
const HALF_CAP_HEIGHT = 0.36

/** The operators that draw a shape, in a space of cells with y downwards. */
export function* operators(shape: Shape): Generator<string> {
  const colour = channelsOf(shape.colour)
    .map((channel) => decimal(channel / 255))
    .join(' ')
  yield `${colour} rg ${colour} RG\n`
  switch (shape.kind) {
    case 'boxes':
      // One fill for all, so that no seam shows between rows.
      for (const box of shape.boxes) yield `${box.map(decimal).join(' ')} re\n`
      yield 'f\n'
      return
    case 'lines':
      yield `${decimal(shape.width)} w ${shape.dash ? `0 J [${shape.dash}]` : '1 J []'} 0 d\n`
      for (const [x1, y1, x2, y2] of shape.lines) yield `${x1} ${y1} m ${x2} ${y2} l S\n`
      return
    case 'labels':
      for (const { text, centre, size } of shape.labels) {
        const width = size * (LETTER_WIDTHS[text] ?? text.length * DIGIT_WIDTH)
        const matrix = [
          size,
          0,
          0,
          -size,
          centre[0] - width / 2,
          centre[1] + HALF_CAP_HEIGHT * size,
        ]
        yield `BT /Sans 1 Tf ${matrix.map(decimal).join(' ')} Tm (${text}) Tj ET\n`
      }
  }
}
