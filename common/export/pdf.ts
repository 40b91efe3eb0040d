import type { WriteResult } from '../formats/write.ts'
import { gridOf } from '../maze/grid/list.ts'
import { hasCosts, type Maze } from '../maze/maze.ts'
import { type Shape, shapesOf } from './drawing.ts'
import { wrapHeading } from './heading.ts'
import type { CanvasMaker } from './lettering.ts'
import type { PaperName } from './names.ts'
import { isSideways, lookOnPaper, type Page } from './pages.ts'
import { PdfDocument, paperSize, scaled } from './pdf/document.ts'

// All in points.
const MARGIN = 44
const TITLE_SIZE = 20
const LEAST_TITLE_SIZE = 14
const NOTE_SIZE = 11
const LARGEST_CELL = 64

export interface PdfOptions {
  /** A4 unless given. A wide maze turns it sideways. */
  readonly paper?: PaperName
  /** Sets a title that is not in Western letters. A browser needs none. */
  readonly createCanvas?: CanvasMaker
}

export function writePdf(maze: Maze, pages: readonly Page[], options: PdfOptions): WriteResult {
  const { extent } = gridOf(maze)
  const upright = paperSize(options.paper ?? 'a4')
  const paper = isSideways(extent) ? { width: upright.height, height: upright.width } : upright
  const pdf = new PdfDocument(paper, options.createCanvas)
  const heading = wrapHeading(maze.title, paper.width - 2 * MARGIN, TITLE_SIZE, LEAST_TITLE_SIZE)
  const title = heading.lines.map((text) => pdf.lettering(text, heading.size))
  const titleLine = (line: number): number => MARGIN + TITLE_SIZE + 1.25 * heading.size * line
  const titleEnd = title.length > 0 ? titleLine(title.length - 1) : MARGIN
  const noteLine = (line: number): number => titleEnd + 1.6 * NOTE_SIZE * (line + 1.2)
  // Every page leaves the same room, so that the answer lies exactly over the puzzle.
  const anyLook = lookOnPaper(LARGEST_CELL, true)
  const top = noteLine(Math.max(...pages.map(({ notes }) => notes(anyLook).length)))
  const cell = Math.min(
    LARGEST_CELL,
    (paper.width - 2 * MARGIN) / extent.width,
    (paper.height - top - MARGIN) / extent.height,
  )

  function* contents({ route, plain, notes }: Page): Generator<Shape | string> {
    const look = lookOnPaper(cell, plain)
    for (const [line, putAt] of title.entries()) yield putAt([MARGIN, titleLine(line)])
    for (const [line, note] of notes(look).entries())
      yield pdf.text(note, NOTE_SIZE, [MARGIN, noteLine(line)])
    yield scaled(cell, [(paper.width - cell * extent.width) / 2, top])
    yield* shapesOf(maze, route, look)
  }
  for (const page of pages) pdf.addPage(contents(page))
  const { bytes, losses } = pdf.finish(maze.title || 'Maze')
  if (lookOnPaper(cell, true).costSize === null && hasCosts(maze))
    losses.push('The cells are too small for their costs, which show only as shades.')
  return { bytes, losses }
}
