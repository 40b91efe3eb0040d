// Draws a maze and a path in the terminal.

import { hasThinLook } from '../../common/formats/output/outline.ts'
import { FLOOR } from '../../common/maze/cell.ts'
import { CLOCKWISE, type Direction } from '../../common/maze/direction.ts'
import { gridOf } from '../../common/maze/grid/list.ts'
import { isOutside, isSolid, type Maze, terrainAt } from '../../common/maze/maze.ts'
import { NOWHERE } from '../../common/maze/moves.ts'
import { wallTest } from '../../common/maze/rim.ts'
import { type Route, stepNumber } from '../../common/solve/route.ts'

const MAX_ROWS = 250

export interface DrawnPath {
  readonly cells: Int32Array
  /** The step number of each of `cells`. */
  readonly numbers: Int32Array
  /** Where in `cells` it goes wrong. */
  readonly wrongAt?: number
}

export function numbered(route: Route): DrawnPath {
  return { cells: route.cells, numbers: route.cells.map((_, at) => stepNumber(route, at)) }
}

/** With step numbers if they fit, else with a dot a step, else not at all. */
export function draw(maze: Maze, path: DrawnPath | null, columns: number): string[] {
  if (maze.grid !== 'square')
    return [
      `A ${maze.grid} maze cannot be drawn in text. To see it, convert it to svg, png or pdf.`,
    ]
  const thin = hasThinLook(maze)
  const fits = (cellWidth: number): boolean =>
    maze.height <= MAX_ROWS && maze.width * (cellWidth + Number(thin)) + 2 <= columns
  const marks = path?.wrongAt === undefined ? 1 : 2
  const numberedWidth = Math.max(3, `${path?.numbers.at(-1) ?? 0}`.length + marks)
  const cellWidth = [numberedWidth, 2, 1].find(fits)
  if (cellWidth === undefined) {
    return [
      `The maze is ${maze.width}×${maze.height}, too large to draw here. To see it, use convert.`,
    ]
  }
  const labels = labelsOf(maze, path, cellWidth >= numberedWidth)
  const cell = (index: number): string => {
    if (thin && isOutside(maze, index)) return ' '.repeat(cellWidth)
    const terrain = terrainAt(maze, index)
    const bare =
      terrain > FLOOR ? `~${terrain}`.slice(-cellWidth) : thin || cellWidth < 3 ? '' : '.'
    const label = labels.get(index) ?? (isSolid(maze, index) ? '' : bare)
    const fill = isSolid(maze, index) ? '#' : ' '
    return label.padStart(Math.ceil((cellWidth + label.length) / 2), fill).padEnd(cellWidth, fill)
  }
  return thin ? drawThin(maze, cell, cellWidth) : drawBlocks(maze, cell, cellWidth)
}

function labelsOf(maze: Maze, path: DrawnPath | null, hasNumbers: boolean): Map<number, string> {
  const labels = new Map<number, string>()
  path?.cells.forEach((index, at) => {
    labels.set(index, hasNumbers ? `${path.numbers[at]}` : '*')
  })
  if (path?.wrongAt !== undefined && path.wrongAt < path.cells.length)
    labels.set(path.cells[path.wrongAt], hasNumbers ? `${path.numbers[path.wrongAt]}!` : '!')
  const letters = new Map(maze.goals.map((goal) => [goal, 'G'])).set(maze.start, 'S')
  if (maze.teleporter) letters.set(maze.teleporter.from, 'T').set(maze.teleporter.to, 'L')
  for (const [index, letter] of letters) {
    labels.set(index, hasNumbers ? letter + (labels.get(index) ?? '') : letter)
  }
  return labels
}

function rowsOf({ width, height }: Maze): number[][] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => y * width + x),
  )
}

function drawBlocks(maze: Maze, cell: (index: number) => string, cellWidth: number): string[] {
  const edge = `+${'-'.repeat(maze.width * cellWidth)}+`
  return [edge, ...rowsOf(maze).map((row) => `|${row.map(cell).join('')}|`), edge]
}

function drawThin(maze: Maze, cell: (index: number) => string, cellWidth: number): string[] {
  const grid = gridOf(maze)
  const drawsWall = wallTest(maze)
  const wall = (index: number, direction: Direction, symbol: string): string => {
    const side = CLOCKWISE.indexOf(direction)
    const next = grid.neighbour(index, side)
    return drawsWall(index, side) || (next !== NOWHERE && drawsWall(next, side ^ 2)) ? symbol : ' '
  }
  const edge = (row: number[], side: Direction): string =>
    `+${row.map((index) => wall(index, side, '-').repeat(cellWidth)).join('+')}+`
  const inside = (row: number[]): string =>
    wall(row[0], 'left', '|') + row.map((index) => cell(index) + wall(index, 'right', '|')).join('')
  const rows = rowsOf(maze)
  return [edge(rows[0], 'up'), ...rows.flatMap((row) => [inside(row).trimEnd(), edge(row, 'down')])]
}
