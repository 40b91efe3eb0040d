// What a program may take for granted about its mazes. Every maze made for it keeps these promises.

import { borderCells } from '../formats/input/markers.ts'
import { formatNamed } from '../formats/list.ts'
import type { FormatName } from '../formats/names.ts'
import { readMaze } from '../formats/read.ts'
import { type WriteResult, writeMaze } from '../formats/write.ts'
import { MazeError } from '../maze/error.ts'
import {
  blankMaze,
  holdsPair,
  isSolid,
  type Maze,
  type MazeKind,
  markersKey,
  sameLayout,
} from '../maze/maze.ts'
import { findRoute, type Route } from '../solve/route.ts'

/** A maze with the file that a program gets for it. */
export interface TestMaze {
  readonly name: string
  /** What a maze of the built-in set is for. */
  readonly purpose?: string
  readonly maze: Maze
  readonly route: Route | null
  readonly bytes: Uint8Array
}

const endsOf = ({ start, goals }: Maze): number[] => [start, ...goals]

/** Things that a program need not cope with, unless its assignment has them. */
const TRAITS = {
  oblong: ({ width, height }) => width !== height,
  teleporter: ({ teleporter }) => teleporter !== null,
  'no-teleporter': ({ teleporter }) => teleporter === null,
  'pair-on-end': (maze) => endsOf(maze).some((end) => holdsPair(maze, end)),
  'start-on-goal': ({ start, goals }) => goals.includes(start),
  'covered-start': (maze) => isSolid(maze, maze.start),
  'covered-goal': (maze) => maze.goals.some((goal) => isSolid(maze, goal)),
  'ends-off-corners': ({ start, goals, cells }) => start !== 0 || goals[0] !== cells.length - 1,
  'ends-off-sides': ({ start, goals, width }) =>
    start % width !== 0 || goals.some((goal) => (goal + 1) % width !== 0),
  'no-frame': (maze) =>
    borderCells(maze).some((cell) => !isSolid(maze, cell) && !endsOf(maze).includes(cell)),
} satisfies Record<string, (maze: Maze) => boolean>

export type Trait = keyof typeof TRAITS

const TRAIT_NAMES = Object.keys(TRAITS) as Trait[]

export interface Assignment {
  readonly format: FormatName
  readonly kind: MazeKind
  /** The side of every maze, for a program that has it built in. */
  readonly size?: number
  readonly allows: ReadonlySet<Trait>
}

/** The one size of the classic contest, which its binary format needs. */
const MICROMOUSE_SIDE = 16

/** The assignment of the built-in set. */
export function standardAssignment(format: FormatName, size?: number): Assignment {
  const kind = formatNamed(format).walls === 'thin' ? 'thin' : 'block'
  const traits: Trait[] =
    format === 'tiles'
      ? ['teleporter', 'covered-goal']
      : kind === 'thin'
        ? ['no-teleporter', 'ends-off-corners']
        : ['no-teleporter']
  if (hasOwnEnds(format)) traits.push('ends-off-sides', 'start-on-goal')
  return {
    format,
    kind,
    size: size ?? (format === 'micromouse-binary' ? MICROMOUSE_SIDE : undefined),
    allows: new Set([...traits, 'no-frame']),
  }
}

/** The assignment that these mazes come from: it allows what any of them has. */
export function assignmentOf(
  mazes: readonly Maze[],
  format: FormatName,
  size?: number,
): Assignment {
  const traits = TRAIT_NAMES.filter((trait) => mazes.some(TRAITS[trait]))
  if (format === 'walls') traits.push('ends-off-corners')
  return { format, kind: mazes[0].kind, size, allows: new Set(traits) }
}

/** Whether the format decides where the ends are, and not from the left to the right. */
export function hasOwnEnds(format: FormatName): boolean {
  return ['pyamaze', 'micromouse-num', 'micromouse-binary'].includes(format)
}

export function keepsPromises({ size, allows }: Assignment, maze: Maze): boolean {
  if (size !== undefined && (maze.width !== size || maze.height !== size)) return false
  return TRAIT_NAMES.every((trait) => allows.has(trait) || !TRAITS[trait](maze))
}

/** A maze with no walls, and with its ends where the format has them. */
export function blankFor({ format, kind }: Assignment, side: number): Maze {
  const blank = blankMaze(kind, side, side)
  return hasOwnEnds(format) ? readMaze(writeMaze(blank, format).bytes, { format }).maze : blank
}

/** Null if the maze breaks a promise, or if its file would hold another maze. */
export function asTestMaze(assignment: Assignment, maze: Maze, name: string): TestMaze | null {
  return keepsPromises(assignment, maze) ? writeTestMaze(assignment.format, maze, name) : null
}

/** Null if the file would hold another maze. */
export function writeTestMaze(format: FormatName, maze: Maze, name: string): TestMaze | null {
  try {
    const bytes = formatNamed(format).write(maze)
    const isKept = sameLayout(maze, readMaze(bytes, { format }).maze)
    return isKept ? { name, maze, route: findRoute(maze), bytes } : null
  } catch (error) {
    if (error instanceof MazeError) return null
    throw error
  }
}

/** For a maze of the user's. `held` is the one that the file holds, and the program is judged on. */
export function writeForProgram(maze: Maze, format: FormatName): WriteResult & { held: Maze } {
  const written = writeMaze({ ...maze, title: '' }, format)
  return { ...written, held: readMaze(written.bytes, { format }).maze }
}

/** Equal for mazes that have the `sameLayout`. */
export function layoutKey(maze: Maze): string {
  return `${markersKey(maze)} ${new TextDecoder().decode(maze.cells)}`
}
