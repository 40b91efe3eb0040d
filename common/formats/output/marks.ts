import type { Marker } from '../../maze/markers.ts'
import { isSolid, type Maze } from '../../maze/maze.ts'
import { markersOf } from './outline.ts'

export type Legend = Record<'wall' | 'floor', string> & Partial<Record<Marker, string>>

/** The one symbol of each cell. A wall hides a marker, T and L hide the ends, the start a goal. */
export function symbolsOf(maze: Maze, legend: Legend): (index: number) => string {
  const markers = markersOf(legend.teleporter ? maze : { ...maze, teleporter: null })
  return (index) =>
    isSolid(maze, index) ? legend.wall : (legend[markers.get(index) ?? 'floor'] ?? legend.floor)
}

/** The three characters inside each cell of a drawing. */
export function cellTexts({ start, goals }: Maze): (index: number) => string {
  const ends = new Set(goals)
  return (index) => {
    if (index === start) return ends.has(index) ? 'SG ' : ' S '
    return ends.has(index) ? ' G ' : '   '
  }
}
