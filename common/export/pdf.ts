import { channelsOf } from '../formats/output/colours.ts'
import type { WriteResult } from '../formats/write.ts'
import { MazeError } from '../maze/error.ts'
import type { Size } from '../maze/geometry.ts'
import { hasCosts, type Maze } from '../maze/maze.ts'
import { decimal, HALF_CAP_HEIGHT, type Shape, shapesOf } from './drawing.ts'
import { wrapHeading } from './heading.ts'
import type { CanvasMaker } from './lettering.ts'
import { PAPER_NAMES, type PaperName } from './names.ts'
import { isSideways, lookOnPaper, type Page } from './pages.ts'
import { PdfFile, utf16Hex } from './pdf/file.ts'
import { inHelvetica, setTitle } from './pdf/title.ts'

// All in points.
const PAPERS: Readonly<Record<PaperName, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
}
const MARGIN = 44
const TITLE_SIZE = 20
const LEAST_TITLE_SIZE = 14
const NOTE_SIZE = 11
const LARGEST_CELL = 64

/** Of Helvetica's bold letters and plain digits, in ems. */
const LETTER_WIDTHS: Readonly<Record<string, number>> = { S: 0.667, G: 0.778, T: 0.611, L: 0.611 }
const DIGIT_WIDTH = 0.556

export interface PdfOptions {
  /** A4 unless given. A wide maze turns it sideways. */
  readonly paper?: PaperName
  /** Sets a title that is not in Western letters. A browser needs none. */
  readonly createCanvas?: CanvasMaker
}

export function writePdf(maze: Maze, pages: readonly Page[], options: PdfOptions): WriteResult {
  const paper = paperFor(maze, options.paper ?? 'a4')
  const file = new PdfFile()
  const heading = wrapHeading(maze.title, paper.width - 2 * MARGIN, TITLE_SIZE, LEAST_TITLE_SIZE)
  const title = heading.lines.map((text, line) =>
    setTitle(file, `Title${line}`, text, heading.size, options.createCanvas),
  )
  const titleLine = (line: number): number =>
    paper.height - MARGIN - TITLE_SIZE - 1.25 * heading.size * line
  const titleEnd = title.length > 0 ? titleLine(title.length - 1) : paper.height - MARGIN
  const noteLine = (line: number): number => titleEnd - 1.6 * NOTE_SIZE * (line + 1.2)
  // Every page leaves the same room, so that the answer lies exactly over the puzzle.
  const anyLook = lookOnPaper(LARGEST_CELL, true)
  const top = noteLine(Math.max(...pages.map(({ notes }) => notes(anyLook).length)))
  const cell = Math.min(
    LARGEST_CELL,
    (paper.width - 2 * MARGIN) / maze.width,
    (top - MARGIN) / maze.height,
  )

  function* contents({ route, plain, notes }: Page): Generator<string> {
    const look = lookOnPaper(cell, plain)
    for (const [line, { operators }] of title.entries())
      yield `q ${placed(heading.size, MARGIN, titleLine(line))}${operators}Q\n`
    for (const [line, note] of notes(look).entries())
      yield `q ${placed(NOTE_SIZE, MARGIN, noteLine(line))}${inHelvetica(note)}Q\n`
    yield placed(cell, (paper.width - cell * maze.width) / 2, top, -cell)
    for (const shape of shapesOf(maze, route, look)) yield* operators(shape)
  }
  const [sans, bold] = ['Helvetica', 'Helvetica-Bold'].map((name) =>
    file.add(`<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`),
  )
  const fonts = [`/Sans ${sans} /Bold ${bold}`, ...title.map((line) => line.fonts)].join(' ')
  const pictures = title.map((line) => line.pictures).join(' ')
  const streams = pages.map((page) => file.addStream(contents(page)))
  const tree = file.upcoming(pages.length)
  const kids = streams.map((stream) =>
    file.add(
      `<< /Type /Page /Parent ${tree} /MediaBox [0 0 ${paper.width} ${paper.height}] /Contents ${stream}
/Resources << /Font << ${fonts} >> /XObject << ${pictures} >> >> >>`,
    ),
  )
  file.add(`<< /Type /Pages /Kids [${kids.join(' ')}] /Count ${kids.length} >>`)
  const bytes = file.finish(
    file.add(`<< /Type /Catalog /Pages ${tree} >>`),
    file.add(`<< /Title <feff${utf16Hex(maze.title || 'Maze')}> /Producer (Mazeroom) >>`),
  )
  const unseen =
    'The title is in the PDF as text, but does not show: nothing here can draw its letters.'
  const losses = title.every(({ visible }) => visible) ? [] : [unseen]
  if (lookOnPaper(cell, true).costSize === null && hasCosts(maze))
    losses.push('The cells are too small for their costs, which show only as shades.')
  return { bytes, losses }
}

function paperFor(maze: Maze, name: PaperName): Size {
  if (!PAPER_NAMES.includes(name))
    throw new MazeError(`Unknown paper. Choose from ${PAPER_NAMES.join(', ')}.`)
  const { width, height } = PAPERS[name]
  return isSideways(maze) ? { width: height, height: width } : { width, height }
}

function placed(scale: number, x: number, y: number, scaleY = scale): string {
  return `${[scale, 0, 0, scaleY, x, y].map(decimal).join(' ')} cm\n`
}

/** The operators that draw a shape, in a space of cells with y downwards. */
function* operators(shape: Shape): Generator<string> {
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
