import type { Marker } from '../../maze/markers.ts'
import { isSolid, type Maze } from '../../maze/maze.ts'
import { markersOf } from './outline.ts'
import { gridRows } from './text.ts'

type Legend = Record<'wall' | 'floor', string> & Partial<Record<Marker, string>>

/** A symbol a cell. A wall hides a marker, T and L hide the ends, and the start hides a goal. */
export function symbolRows(maze: Maze, legend: Legend, separator = ''): string[] {
  const markers = markersOf(legend.teleporter ? maze : { ...maze, teleporter: null })
  const symbolAt = (index: number): string =>
    isSolid(maze, index) ? legend.wall : (legend[markers.get(index) ?? 'floor'] ?? legend.floor)
  return gridRows(maze, symbolAt, separator)
}

/** The three characters inside each cell of a drawing. */
export function cellTexts({ start, goals }: Maze): (index: number) => string {
  const ends = new Set(goals)
  return (index) => {
    if (index === start) return ends.has(index) ? 'SG ' : ' S '
    return ends.has(index) ? ' G ' : '   '
  }
}
