import { fromBase64, toBase64 } from 'lib0/buffer'
import * as v from 'valibot'
import { decodeMaze, encodeMaze } from '../../common/document/change.ts'
import { blankMaze, type Maze, trimBorderWalls } from '../../common/maze/maze.ts'
import { resizeMaze } from '../../common/maze/resize.ts'
import { Stored } from './stored.ts'

// A room's picture is a small maze, so that it is painted in today's colours at any pixel ratio.
// Pictures are stored apart from the keys, which a full storage must not keep from being written.

export const MOST_PICTURES = 30
const LONGEST_SIDE = 41
/** With more cells than this a side, a picture's thin walls would run into one grey. */
const THIN_SIDE = 8

const pictureSchema = v.object({ room: v.string(), maze: v.string() })
const stored = new Stored('mazeroom.pictures.1', v.array(pictureSchema), () => [])

export function pictureOf(room: string): Maze | null {
  const picture = stored.read().find((one) => one.room === room)
  try {
    return picture ? decodeMaze(fromBase64(picture.maze)) : null
  } catch {
    return null
  }
}

export function storePicture(room: string, maze: Maze): void {
  const picture = {
    room,
    maze: toBase64(
      encodeMaze(maze.kind === 'thin' || maze.grid !== 'square' ? corner(maze) : miniature(maze)),
    ),
  }
  stored.write([picture, ...without(room)].slice(0, MOST_PICTURES))
}

export function removePicture(room: string): void {
  stored.write(without(room))
}

function without(room: string): v.InferOutput<typeof pictureSchema>[] {
  return stored.read().filter((picture) => picture.room !== room)
}

/** Of a round maze, its middle. */
function corner(maze: Maze): Maze {
  const [width, height] = [maze.width, maze.height].map((side) => Math.min(THIN_SIDE, side))
  return resizeMaze({ ...maze, title: '', goals: maze.goals.slice(0, 1) }, { width, height })
}

/** Only the cells. A larger maze is sampled, which keeps the shapes drawn in it but not its corridors. */
function miniature(maze: Maze): Maze {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(maze.width, maze.height))
  const [width, height] = [maze.width, maze.height].map((side) =>
    Math.max(2, Math.round(side * scale)),
  )
  const small = blankMaze(maze.kind, width, height)
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * maze.height) / height) * maze.width
    for (let x = 0; x < width; x++)
      small.cells[y * width + x] = maze.cells[row + Math.floor(((x + 0.5) * maze.width) / width)]
  }
  trimBorderWalls(small)
  return small
}
