import { encodeText, escapeXml } from '../formats/output/text.ts'
import type { Point } from '../maze/geometry.ts'
import { gridOf } from '../maze/grid/list.ts'
import type { Maze } from '../maze/maze.ts'
import type { Route } from '../solve/route.ts'
import { decimal, HALF_CAP_HEIGHT, type Look, type Shape, shapesOf } from './drawing.ts'
import { fitHeading } from './heading.ts'
import { layOutOnScreen, lookOnScreen, TITLE_BASELINE, TITLE_SIZE } from './screen.ts'

const USUAL_SIDE = 1600
/** XML parsers refuse a very long attribute, so a long path is written in parts. */
const PATH_PARTS = 20_000

export function writeSvg(maze: Maze, route: Route | null): Uint8Array {
  const { extent } = gridOf(maze)
  const cell = Math.max(
    2,
    Math.min(48, Math.floor(USUAL_SIDE / Math.max(extent.width, extent.height))),
  )
  const size = { width: Math.ceil(extent.width * cell), height: Math.ceil(extent.height * cell) }
  const heading = fitHeading(maze.title, layOutOnScreen(size, true).inner, TITLE_SIZE)
  const { width, height, left, top } = layOutOnScreen(size, heading.text !== '')

  function* pieces(): Generator<string> {
    yield openingTag(width, height)
    yield `<title>${escapeXml(maze.title || 'Maze')}</title>\n<rect width="${width}" height="${height}" fill="#ffffff"/>\n`
    if (heading.text) {
      yield `<text x="${width / 2}" y="${TITLE_BASELINE}" font-size="${decimal(heading.size)}" style="unicode-bidi:plaintext">`
      yield `${escapeXml(heading.text)}</text>\n`
    }
    yield* group(maze, route, lookOnScreen(cell), cell, [left, top])
    yield '</svg>\n'
  }
  return encodeText(pieces())
}

/** The maze alone, with `cell` units to a cell. It holds no text of the user's. */
export function bareSvg(maze: Maze, route: Route | null, look: Look, cell: number): string {
  // Room for the border's line, and for a marker or its cost that reaches out of its cell.
  const margin = Math.max(0.3, look.markerSize / 2) * cell
  const { width, height } = gridOf(maze).extent
  return [
    openingTag(width * cell + 2 * margin, height * cell + 2 * margin),
    ...group(maze, route, look, cell, [margin, margin]),
    '</svg>',
  ].join('')
}

function openingTag(width: number, height: number): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
    'role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">\n'
  )
}

function* group(
  maze: Maze,
  route: Route | null,
  look: Look,
  cell: number,
  corner: Point,
): Generator<string> {
  yield `<g transform="translate(${corner.join(' ')})">\n`
  for (const shape of shapesOf(maze, route, look)) yield* elements(shape, cell)
  yield '</g>\n'
}

function* elements(shape: Shape, cell: number): Generator<string> {
  const px = (cells: number): string => decimal(cells * cell)
  switch (shape.kind) {
    case 'boxes':
      return yield* paths(
        `fill="${shape.colour}" shape-rendering="crispEdges"`,
        shape.boxes,
        ([x, y, width, height]) => `M${px(x)} ${px(y)}h${px(width)}v${px(height)}h-${px(width)}z`,
      )
    case 'polygons':
      // The stroke covers the seam between two cells.
      return yield* paths(
        `fill="${shape.colour}" stroke="${shape.colour}" stroke-width="${px(0.02)}"`,
        shape.polygons,
        (corners) => `M${corners.map((corner) => corner.map(px).join(' ')).join('L')}z`,
      )
    case 'lines': {
      const ends = shape.dash ? `stroke-dasharray="${px(shape.dash)}"` : 'stroke-linecap="round"'
      return yield* paths(
        `fill="none" stroke="${shape.colour}" stroke-width="${px(shape.width)}" ${ends}`,
        shape.lines,
        ([x1, y1, x2, y2]) => `M${px(x1)} ${px(y1)}L${px(x2)} ${px(y2)}`,
      )
    }
    case 'labels':
      for (const { text, centre, size } of shape.labels) {
        const weight = shape.bold ? ' font-weight="bold"' : ''
        const at = `x="${px(centre[0])}" y="${px(centre[1] + HALF_CAP_HEIGHT * size)}"`
        yield `<text ${at} font-size="${px(size)}" fill="${shape.colour}"${weight}>${text}</text>\n`
      }
  }
}

function* paths<Part>(
  style: string,
  parts: Iterable<Part>,
  trace: (part: Part) => string,
): Generator<string> {
  let count = 0
  for (const part of parts) {
    if (count % PATH_PARTS === 0) yield `${count > 0 ? '"/>\n' : ''}<path ${style} d="`
    count++
    yield trace(part)
  }
  if (count > 0) yield '"/>\n'
}
