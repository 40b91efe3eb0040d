import { readMaze } from '../../common/formats/read.ts'
import { writeMaze } from '../../common/formats/write.ts'
import { generateMaze } from '../../common/generate/generate.ts'
import { MazeError } from '../../common/maze/error.ts'
import { drawing } from './mazes.ts'

export const textOf = (bytes) => new TextDecoder().decode(bytes)

/** The maze in a file, as `drawing` shows it. */
export const seen = (file, options = {}) => drawing(readMaze(file, options).maze)

/** The message with which a file is refused. */
export function refusal(file, options = {}) {
  try {
    return `accepted as ${readMaze(file, options).format}`
  } catch (error) {
    if (error instanceof MazeError) return error.message
    throw error
  }
}

/** A file of a real maze. Every format can hold one of 16×16. */
export function sampleFile(format, side = 16) {
  const blocks = ['tiles', 'text', 'matrix', 'movingai', 'tiled'].includes(format)
  const maze = generateMaze({
    algorithm: 'backtracker',
    kind: blocks ? 'block' : 'thin',
    width: side,
    height: side,
    seed: 1,
  })
  return writeMaze(maze, format).bytes
}
