import { fromBase64, toBase64 } from 'lib0/buffer'
import * as v from 'valibot'
import { decodeMaze, encodeMaze } from '../../common/document/change.ts'
import { indexOf, pointOf } from '../../common/maze/geometry.ts'
import { blankMaze, type Maze, sortGoals, trimBorderWalls } from '../../common/maze/maze.ts'
import { Stored } from './stored.ts'

// A room's picture is a small maze, so that it is painted in today's colours at any pixel ratio.
// Pictures are stored apart from the keys, which a full storage must not keep from being written.

export const MOST_PICTURES = 30
const LONGEST_SIDE = 41
const MOST_GOALS = 4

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
  const picture = { room, maze: toBase64(encodeMaze(miniature(maze))) }
  stored.write([picture, ...without(room)].slice(0, MOST_PICTURES))
}

export function removePicture(room: string): void {
  stored.write(without(room))
}

function without(room: string): v.InferOutput<typeof pictureSchema>[] {
  return stored.read().filter((picture) => picture.room !== room)
}

/** A larger maze is sampled, which keeps the shapes drawn in it but not its corridors. */
function miniature(maze: Maze): Maze {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(maze.width, maze.height))
  const [width, height] = [maze.width, maze.height].map((side) =>
    Math.max(2, Math.round(side * scale)),
  )
  const small = blankMaze(maze.kind, width, height)
  const rescale = (index: number, from: Maze, to: Maze): number => {
    const [x, y] = pointOf(from, index)
    const column = Math.floor(((x + 0.5) * to.width) / from.width)
    return indexOf(to, [column, Math.floor(((y + 0.5) * to.height) / from.height)])
  }
  small.cells.set(small.cells.map((_, index) => maze.cells[rescale(index, small, maze)]))
  trimBorderWalls(small)
  return {
    ...small,
    start: rescale(maze.start, maze, small),
    goals: sortGoals(maze.goals.slice(0, MOST_GOALS).map((goal) => rescale(goal, maze, small))),
    teleporter: scale === 1 ? maze.teleporter : null,
  }
}
