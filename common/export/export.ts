import { isFormatName } from '../formats/names.ts'
import { lossesIn, type WriteResult, writeMaze } from '../formats/write.ts'
import { MazeError } from '../maze/error.ts'
import type { Maze } from '../maze/maze.ts'
import { isPlain } from '../maze/moves.ts'
import { describeRoute, explainNoRoute } from '../solve/describe.ts'
import { findRoute, type Route } from '../solve/route.ts'
import { EXPORT_NAMES, EXPORT_TYPES, type ExportName, fileNameFor, isExportName } from './names.ts'
import { answerPage, puzzlePage } from './pages.ts'
import { writePath } from './path.ts'
import { type PdfOptions, writePdf } from './pdf.ts'
import { type PngOptions, writePng } from './png.ts'
import { writeSvg } from './svg.ts'

type Picture = 'png' | 'svg' | 'pdf' | 'worksheet'

export interface ExportOptions extends PdfOptions, PngOptions {
  /** Draw the shortest path in `png`, `svg` and `pdf`. A worksheet has it on page two. */
  readonly solution?: boolean
  /** False leaves out a worksheet's second page. */
  readonly answer?: boolean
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
  const { bytes, losses } = draw(maze, route, name, options)
  return { bytes, losses: [...unsolved, ...losses] }
}

function draw(maze: Maze, route: Route | null, name: Picture, options: ExportOptions): WriteResult {
  switch (name) {
    case 'svg':
      return { bytes: writeSvg(maze, route), losses: [] }
    case 'png': {
      const bytes = writePng(maze, route, options)
      // With no route drawn, it is a maze file like any other.
      return { bytes, losses: route || !isPlain(maze) ? [] : lossesIn(bytes, maze, 'png') }
    }
    case 'pdf': {
      const notes = route ? [describeRoute(route)] : []
      return writePdf(maze, [{ route, plain: false, notes: () => notes }], options)
    }
    case 'worksheet': {
      const answer = options.answer === false ? [] : [answerPage(maze, route)]
      return writePdf(maze, [puzzlePage(maze), ...answer], options)
    }
  }
}
