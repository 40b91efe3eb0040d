// Lays a book out: a cover, a maze to a page, and the answers four to a page.

import type { Shape } from '../export/drawing.ts'
import { fitHeading, wrapHeading } from '../export/heading.ts'
import type { CanvasMaker } from '../export/lettering.ts'
import { DIGIT_WIDTH, PdfDocument, paperSize } from '../export/pdf/document.ts'
import type { WriteResult } from '../formats/write.ts'
import type { Area, Point, Size } from '../maze/geometry.ts'
import { describeRoute } from '../solve/describe.ts'
import { counted } from '../words.ts'
import { figure, star } from './figure.ts'
import { type BookOptions, LEVELS, LINE_WIDTHS } from './options.ts'
import { choosePuzzles, isOfLevels, type Puzzle } from './puzzles.ts'

/** In points. Wide enough for a binding on either side. */
const MARGIN = 48
const ANSWERS_A_PAGE = 4

const BLACK = '#000000'
const GREY = '#666666'
const PALE = '#d4d4d4'
const WHITE = '#ffffff'
const NAVY = '#16307a'
const ORANGE = '#f59a23'
/** On a black and white printer it is a grey that the walls stand out against. */
const ANSWER = '#f08a5d'

type Contents = Generator<Shape | string>

export interface BookTools {
  /** Sets a title that is not in Western letters. A browser needs none. */
  readonly createCanvas?: CanvasMaker
  onProgress?(share: number): void
}

export function writeBook(
  options: BookOptions,
  { createCanvas, onProgress }: BookTools = {},
): WriteResult {
  const paper = paperSize(options.paper)
  const puzzles = choosePuzzles(options, onProgress)
  const book = new Book(new PdfDocument(paper, createCanvas), paper, puzzles, options).write()
  const misses = puzzles.filter((puzzle) => !isOfLevels(puzzle, options.levels)).length
  const missed = `${counted(misses, 'maze is', 'mazes are')} not of the levels asked for: a shape needs enough cells to be made out, and must fit its page.`
  return misses === 0 ? book : { ...book, losses: [...book.losses, missed] }
}

/** The cover has no number, so each maze is on the page with its own. */
class Book {
  private readonly body: Area
  private readonly runningTitle: (at: Point) => string

  constructor(
    private readonly pdf: PdfDocument,
    private readonly paper: Size,
    private readonly puzzles: readonly Puzzle[],
    private readonly options: BookOptions,
  ) {
    const top = MARGIN + 48
    const width = paper.width - 2 * MARGIN
    this.body = { x: MARGIN, y: top, width, height: paper.height - top - MARGIN - 24 }
    const { text, size } = fitHeading(options.title, width - 60, 9)
    this.runningTitle = pdf.lettering(text, size, { colour: GREY })
  }

  write(): WriteResult {
    const { pdf, puzzles } = this
    pdf.addPage(this.cover())
    for (const place of puzzles.keys()) pdf.addPage(this.puzzlePage(place))
    for (let first = 0; first < puzzles.length; first += ANSWERS_A_PAGE)
      pdf.addPage(this.answerPage(first))
    return pdf.finish(this.options.title)
  }

  private *cover(): Contents {
    const { pdf, paper, puzzles, body } = this
    const { title } = this.options
    // Smaller letters look better than a broken word.
    const wholeWords = title
      .split(' ')
      .map((word) => Math.floor(fitHeading(word, body.width, 40).size))
    const least = title.length > 60 ? 24 : Math.max(20, Math.min(...wholeWords))
    const { lines, size } = wrapHeading(title, body.width, 54, least)
    const lastLine = 84 + size * (0.8 + 1.15 * Math.max(0, lines.length - 1))
    const band = lastLine + 84
    yield { kind: 'boxes', colour: NAVY, boxes: [[0, 0, paper.width, band]] }
    yield { kind: 'boxes', colour: ORANGE, boxes: [[0, band, paper.width, 7]] }
    for (const [line, text] of lines.entries())
      yield pdf.lettering(text, size, { colour: WHITE, bold: true })([
        MARGIN,
        84 + size * (0.8 + 1.15 * line),
      ])
    const [first, last] = [puzzles[0], puzzles[puzzles.length - 1]].map(({ level }) =>
      LEVELS[level - 1].name.toLowerCase(),
    )
    const range = first === last ? first : `from ${first} to ${last}`
    const subtitle = `${counted(puzzles.length, 'maze')}, ${range}, with ${puzzles.length > 1 ? 'answers' : 'its answer'}`
    yield pdf.text(subtitle, 17, [MARGIN, lastLine + 40], { colour: ORANGE })

    const box = { ...body, y: band + 30, height: paper.height - band - 30 - MARGIN - 40 }
    yield* figure(coverPuzzle(this.options), box, 3, { walls: NAVY, marks: NAVY, route: ORANGE })
    const rule = 'Go in at the arrow, and find your way to the star without crossing a line.'
    yield pdf.text(rule, 12, [MARGIN, paper.height - MARGIN], { colour: GREY })
  }

  private *puzzlePage(place: number): Contents {
    const { pdf, body, options } = this
    const puzzle = this.puzzles[place]
    yield* this.frame(`Maze ${place + 1}`, place + 1)
    const stars = LEVELS.map((_, at) =>
      star([body.x + body.width - 8 - 18 * (LEVELS.length - 1 - at), MARGIN + 13], 8),
    )
    yield { kind: 'polygons', colour: BLACK, polygons: stars.slice(0, puzzle.level) }
    yield { kind: 'polygons', colour: PALE, polygons: stars.slice(puzzle.level) }
    const note = `${LEVELS[puzzle.level - 1].name}  ·  Answer on page ${this.answerPageOf(place)}`
    yield pdf.text(note, 9, [MARGIN, MARGIN + 44], { colour: GREY })
    yield* figure(puzzle, body, LINE_WIDTHS[options.line], { walls: BLACK, marks: BLACK })
  }

  private *answerPage(first: number): Contents {
    const { pdf, body, options } = this
    yield* this.frame('Answers', this.answerPageOf(first))
    const gap = 18
    const [width, height] = [(body.width - gap) / 2, (body.height - gap) / 2]
    for (const [at, puzzle] of this.puzzles.slice(first, first + ANSWERS_A_PAGE).entries()) {
      const [x, y] = [body.x + (at % 2) * (width + gap), body.y + (at >> 1) * (height + gap)]
      yield pdf.text(`Maze ${first + at + 1}`, 12, [x, y + 8], { bold: true })
      yield pdf.text(describeRoute(puzzle.route), 9, [x + 62, y + 8], { colour: GREY })
      const box = { x, y: y + 16, width, height: height - 16 }
      yield* figure(puzzle, box, LINE_WIDTHS[options.line] / 2, {
        walls: BLACK,
        marks: BLACK,
        route: ANSWER,
      })
    }
  }

  /** The heading with its rule, and the foot of the page. */
  private *frame(heading: string, page: number): Contents {
    const { pdf, paper } = this
    const [right, foot] = [paper.width - MARGIN, paper.height - MARGIN + 8]
    yield pdf.text(heading, 24, [MARGIN, MARGIN + 21], { bold: true })
    yield {
      kind: 'lines',
      colour: BLACK,
      width: 1,
      lines: [[MARGIN, MARGIN + 30, right, MARGIN + 30]],
    }
    yield this.runningTitle([MARGIN, foot])
    yield pdf.text(`${page}`, 11, [right - 11 * DIGIT_WIDTH * `${page}`.length, foot], {
      bold: true,
    })
  }

  private answerPageOf(place: number): number {
    return this.puzzles.length + 1 + Math.floor(place / ANSWERS_A_PAGE)
  }
}

/** It is shown solved, so it is none of the book's own. It has the look of the first grid or shape. */
function coverPuzzle(options: BookOptions): Puzzle {
  const { grids, seed, isAllShapes } = options
  const grid = grids.includes('round') && !isAllShapes ? 'round' : grids[0]
  const one = { ...options, count: 1, seed: (seed ^ 0x5eed) >>> 0, grids: [grid] }
  const ownShapes = isAllShapes ? options.ownShapes?.slice(0, 1) : []
  return choosePuzzles({ ...one, ownShapes, levels: [3, 3] })[0]
}
