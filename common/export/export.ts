import { isFormatName } from '../formats/names.ts'
import { paintPng } from '../formats/png/paint.ts'
import { lossesIn, type WriteResult, writeMaze } from '../formats/write.ts'
import { MazeError } from '../maze/error.ts'
import type { Maze } from '../maze/maze.ts'
import { explainNoRoute } from '../solve/describe.ts'
import { findRoute, type Route } from '../solve/route.ts'
import { EXPORT_NAMES, EXPORT_TYPES, type ExportName, fileNameFor, isExportName } from './names.ts'
import { writePath } from './path.ts'
import { type PdfOptions, writePdf, writeWorksheet } from './pdf.ts'
import { writeSvg } from './svg.ts'

export interface ExportOptions extends PdfOptions {
  /** Draw the shortest path in `png`, `svg` and `pdf`. A worksheet has it on page two. */
  readonly solution?: boolean
  /** The pixels from one cell of a `png` to the next. */
  readonly cellSize?: number
}

export interface Exported extends WriteResult {
  readonly mediaType: string
  readonly fileName: string
}

/** Throws a `MazeError` if there is nothing to write, as for the path of a maze with no route. */
export function exportMaze(maze: Maze, name: ExportName, options: ExportOptions = {}): Exported {
  if (!isExportName(name))
    throw new MazeError(`Unknown format. Choose from ${EXPORT_NAMES.join(', ')}.`)
  const { mediaType } = EXPORT_TYPES[name]
  return { ...write(maze, name, options), mediaType, fileName: fileNameFor(maze.title, name) }
}

function write(maze: Maze, name: ExportName, options: ExportOptions): WriteResult {
  if (name !== 'png' && isFormatName(name)) return writeMaze(maze, name)
  if (name === 'path-coordinates' || name === 'path-indices' || name === 'path-directions') {
    return { bytes: writePath(maze, name), losses: [] }
  }
  const solved = name === 'worksheet' ? options.answer !== false : options.solution
  const route = solved ? findRoute(maze) : null
  const unsolved = solved && !route ? [`No path is drawn: ${explainNoRoute(maze)}.`] : []
  if (name === 'svg') return { bytes: writeSvg(maze, route), losses: unsolved }

  const { bytes, losses } = { png: writePng, pdf: writePdf, worksheet: writeWorksheet }[name](
    maze,
    route,
    options,
  )
  return { bytes, losses: [...unsolved, ...losses] }
}

/** With no route drawn, it is a maze file like any other. */
function writePng(maze: Maze, route: Route | null, { cellSize }: ExportOptions): WriteResult {
  const bytes = paintPng(maze, { route, cellSize })
  return { bytes, losses: route ? [] : lossesIn(bytes, maze, 'png') }
}
