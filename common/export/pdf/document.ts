// Pages of shapes and text. Places are in points from a page's top left, with y downwards.

import { channelsOf } from '../../formats/output/colours.ts'
import type { WriteResult } from '../../formats/write.ts'
import { MazeError } from '../../maze/error.ts'
import type { Point, Size } from '../../maze/geometry.ts'
import { decimal, HALF_CAP_HEIGHT, type Shape } from '../drawing.ts'
import type { CanvasMaker } from '../lettering.ts'
import { PAPER_NAMES, type PaperName } from '../names.ts'
import { PdfFile, utf16Hex } from './file.ts'
import { type SetTitle, setTitle } from './title.ts'

const PAPERS: Readonly<Record<PaperName, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
}

/** Of Helvetica's bold letters and of its digits, in ems. */
const LETTER_WIDTHS: Readonly<Record<string, number>> = { S: 0.667, G: 0.778, T: 0.611, L: 0.611 }
export const DIGIT_WIDTH = 0.556

export function paperSize(name: PaperName): Size {
  if (PAPER_NAMES.includes(name)) return PAPERS[name]
  throw new MazeError(`Unknown paper. Choose from ${PAPER_NAMES.join(', ')}.`)
}

interface TextStyle {
  readonly colour?: string
  readonly bold?: boolean
}

export class PdfDocument {
  private readonly file = new PdfFile()
  private readonly streams: string[] = []
  private readonly letterings: SetTitle[] = []

  constructor(
    private readonly paper: Size,
    private readonly createCanvas?: CanvasMaker,
  ) {}

  /** Sets a line in any script, once. The function gives the operators that put its baseline at a place. */
  lettering(
    text: string,
    size: number,
    { colour = '#000000', bold }: TextStyle = {},
  ): (at: Point) => string {
    const name = `Title${this.letterings.length}`
    const set = setTitle(this.file, name, text, { size, bold }, this.createCanvas)
    if (set.fonts) this.letterings.push(set)
    return (at) => `q ${inColour(colour)}${scaled(size, at, -size)}${set.operators}Q\n`
  }

  text(text: string, size: number, at: Point, style?: TextStyle): string {
    return this.lettering(text, size, style)(at)
  }

  /** A string is operators, such as `text` and `scaled` give. */
  addPage(contents: Iterable<Shape | string>): void {
    const { height } = this.paper
    function* pieces(): Generator<string> {
      yield scaled(1, [0, height], -1)
      for (const part of contents) yield* typeof part === 'string' ? [part] : operators(part)
    }
    this.streams.push(this.file.addStream(pieces()))
  }

  finish(title: string): WriteResult {
    const { file, paper, streams, letterings } = this
    const [sans, bold] = ['Helvetica', 'Helvetica-Bold'].map((name) =>
      file.add(`<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`),
    )
    const fonts = [`/Sans ${sans} /Bold ${bold}`, ...letterings.map((line) => line.fonts)].join(' ')
    const pictures = letterings.map((line) => line.pictures).join(' ')
    const tree = file.upcoming(streams.length)
    const kids = streams.map((stream) =>
      file.add(
        `<< /Type /Page /Parent ${tree} /MediaBox [0 0 ${paper.width} ${paper.height}] /Contents ${stream}
/Resources << /Font << ${fonts} >> /XObject << ${pictures} >> >> >>`,
      ),
    )
    file.add(`<< /Type /Pages /Kids [${kids.join(' ')}] /Count ${kids.length} >>`)
    const bytes = file.finish(
      file.add(`<< /Type /Catalog /Pages ${tree} >>`),
      file.add(`<< /Title <feff${utf16Hex(title)}> /Producer (Mazeroom) >>`),
    )
    const unseen =
      'The title is in the PDF as text, but does not show: nothing here can draw its letters.'
    return { bytes, losses: letterings.every(({ visible }) => visible) ? [] : [unseen] }
  }
}

/** Makes one unit of what follows `scale` points long, with its origin at a place. */
export function scaled(scale: number, [x, y]: Point, scaleY = scale): string {
  return `${[scale, 0, 0, scaleY, x, y].map(decimal).join(' ')} cm\n`
}

function inColour(colour: string): string {
  const channels = channelsOf(colour)
    .map((channel) => decimal(channel / 255))
    .join(' ')
  return `${channels} rg ${channels} RG\n`
}

function* operators(shape: Shape): Generator<string> {
  yield inColour(shape.colour)
  switch (shape.kind) {
    case 'boxes':
      // One fill for all, so that no seam shows between rows.
      for (const box of shape.boxes) yield `${box.map(decimal).join(' ')} re\n`
      yield 'f\n'
      return
    case 'polygons': {
      let isEmpty = true
      for (const corners of shape.polygons) {
        isEmpty = false
        yield `${corners.map((corner, at) => `${corner.map(decimal).join(' ')} ${at ? 'l' : 'm'}`).join(' ')} h\n`
      }
      if (!isEmpty) yield 'f\n'
      return
    }
    case 'lines':
      yield `${decimal(shape.width)} w ${shape.dash ? `0 J [${shape.dash}]` : '1 J []'} 0 d\n`
      for (const line of shape.lines) {
        const [x1, y1, x2, y2] = line.map(decimal)
        yield `${x1} ${y1} m ${x2} ${y2} l S\n`
      }
      return
    case 'labels':
      for (const { text, centre, size } of shape.labels) {
        const [x, y] = centre
        const width =
          size * ((LETTER_WIDTHS[text[0]] ?? DIGIT_WIDTH) + (text.length - 1) * DIGIT_WIDTH)
        const matrix = [size, 0, 0, -size, x - width / 2, y + HALF_CAP_HEIGHT * size]
        yield `BT /${shape.bold ? 'Bold' : 'Sans'} 1 Tf ${matrix.map(decimal).join(' ')} Tm (${text}) Tj ET\n`
      }
  }
}
