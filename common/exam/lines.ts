// Makes a maze smaller or larger by leaving out or repeating its rows and columns.

import { TERRAIN, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { indexOf, pointOf } from '../maze/geometry.ts'
import { type Maze, sortGoals, trimBorderWalls } from '../maze/maze.ts'

/** `0, 1, … count - 1`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at)
}

/** The lines with one of them repeated, so that there are `length`. */
export function repeating(lines: readonly number[], line: number, length: number): number[] {
  return [...lines, ...new Array(length - lines.length).fill(line)].sort((a, b) => a - b)
}

/**
 * The maze of these columns and rows, each list ascending. A marker whose line is left out moves
 * to the line before it, and L and the goals to the line after. The result may break the rules.
 */
export function withLines(maze: Maze, columns: readonly number[], rows: readonly number[]): Maze {
  const size = { width: columns.length, height: rows.length }
  const at = (x: number, y: number): number => maze.cells[y * maze.width + x]
  const cells = new Uint8Array(size.width * size.height)
  for (const [row, y] of rows.entries()) {
    for (const [column, x] of columns.entries()) {
      let cell = at(x, y) & TERRAIN
      // A thin wall stands between two cells if one stood anywhere between their originals.
      for (let over = x; over < columns[column + 1]; over++) cell |= at(over, y) & WALL_RIGHT
      for (let over = y; over < rows[row + 1]; over++) cell |= at(x, over) & WALL_BELOW
      cells[row * size.width + column] = cell
    }
  }
  trimBorderWalls({ ...size, cells })
  const carry = (index: number, place: typeof firstPlace): number => {
    const [x, y] = pointOf(maze, index)
    return indexOf(size, [place(columns, x), place(rows, y)])
  }
  const { start, goals, teleporter } = maze
  return {
    ...maze,
    ...size,
    cells,
    start: carry(start, firstPlace),
    goals: sortGoals(goals.map((goal) => carry(goal, lastPlace))),
    teleporter: teleporter && {
      from: carry(teleporter.from, firstPlace),
      to: carry(teleporter.to, lastPlace),
    },
  }
}

function firstPlace(lines: readonly number[], line: number): number {
  const before = lines.filter((kept) => kept < line).length
  return lines.includes(line) ? before : Math.max(0, before - 1)
}

function lastPlace(lines: readonly number[], line: number): number {
  const notAfter = lines.filter((kept) => kept <= line).length
  return lines.includes(line) ? notAfter - 1 : Math.min(lines.length - 1, notAfter)
}
