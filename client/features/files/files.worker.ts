import { type Endpoint, expose, transfer } from 'comlink'
import { writeBook } from '../../../common/book/book.ts'
import type { BookOptions } from '../../../common/book/options.ts'
import { type PackedMaze, packMaze } from '../../../common/document/change.ts'
import { type Exported, type ExportOptions, exportMaze } from '../../../common/export/export.ts'
import { EXPORT_TYPES, type ExportName, fileNameFor } from '../../../common/export/names.ts'
import {
  type ReadOptions,
  type ReadResult,
  readMaze,
  UnknownSymbolError,
} from '../../../common/formats/read.ts'
import { namedShape, SHAPE_NAMES } from '../../../common/generate/shape/named.ts'
import { shapeOfWord } from '../../../common/generate/shape/word.ts'
import { MazeError } from '../../../common/maze/error.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { attempt, type Outcome } from '../../../common/outcome.ts'
import { findRoute, type Route } from '../../../common/solve/route.ts'

/** What the user has decided about a file. */
export type Choices = Omit<ReadOptions, 'onProgress'>

export interface Reading extends ReadResult {
  readonly packed: PackedMaze
  /** Whether the user should see it before it is opened. */
  readonly isDoubtful: boolean
  /** Sought only for a preview. */
  readonly route: Route | null
  /** The fault that was passed over, if the file could be read only by taking a symbol for floor. */
  readonly unknownSymbol: string | null
}

/** A book as the page offers it: with the named shapes or none, and maybe a word among them. */
export interface BookOrder extends Omit<BookOptions, 'shapes'> {
  readonly hasShapes: boolean
  readonly word: string
}

const files = {
  /** `choices` are null for the first reading, and given for one that a preview asks for. */
  async read(
    file: Blob,
    choices: Choices | null,
    onProgress: (fraction: number) => void,
  ): Promise<Outcome<Reading>> {
    const buffer = await file.arrayBuffer().catch(() => null)
    if (!buffer) return { fault: 'It cannot be read. It may be a folder, or have been changed.' }
    const outcome = attempt(() => {
      const result = readLeniently(new Uint8Array(buffer), { ...choices, onProgress })
      const { maze, guesses, unknownSymbol } = result
      const { grid, layer, walls, start, goals } = guesses
      const isDoubtful = [
        grid?.isDoubtful,
        layer?.isDoubtful,
        walls,
        start,
        goals,
        unknownSymbol,
      ].some(Boolean)
      const route = isDoubtful || choices ? findRoute(maze) : null
      return { ...result, packed: packMaze(maze), isDoubtful, route }
    })
    return transfer(outcome, 'value' in outcome ? [outcome.value.maze.cells.buffer] : [])
  },

  write: (maze: Maze, name: ExportName, options: ExportOptions): Outcome<Exported> =>
    attempt(() => exportMaze(maze, name, options)),

  book: (order: BookOrder, onProgress: (fraction: number) => void): Outcome<Exported> =>
    attempt(() => {
      const { hasShapes, word, title } = order
      const shapes = hasShapes ? SHAPE_NAMES.map(namedShape) : []
      const ownShapes = hasShapes && word ? [shapeOfWord(word)] : []
      const book = writeBook({ ...order, shapes, ownShapes }, { onProgress })
      return { ...book, mediaType: EXPORT_TYPES.pdf.mediaType, fileName: fileNameFor(title, 'pdf') }
    }),
}

function readLeniently(
  bytes: Uint8Array,
  options: ReadOptions,
): ReadResult & Pick<Reading, 'unknownSymbol'> {
  try {
    return { ...readMaze(bytes, options), unknownSymbol: null }
  } catch (error) {
    if (!(error instanceof UnknownSymbolError)) throw error
    try {
      return {
        ...readMaze(bytes, { ...options, walls: error.walls }),
        unknownSymbol: error.message,
      }
    } catch (next) {
      // A second fault may only follow from the first, as a lone L does from a mistyped T.
      throw next instanceof MazeError ? error : next
    }
  }
}

export type FilesApi = typeof files
expose(files, self as Endpoint)
