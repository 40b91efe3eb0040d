import { applyChange, tryChange } from '../document/apply.ts'
import type { Change } from '../document/change.ts'
import { terrainInk } from '../document/ink.ts'
import { paintDabs } from '../document/paint.ts'
import { type Area, indexOf, type Point, pointOf, samePoint } from '../maze/geometry.ts'
import { freeCellBeside, nearestFreeCell } from '../maze/markers.ts'
import { contains, copyMaze, isOutside, type Maze, terrainAt } from '../maze/maze.ts'
import {
  blankRegion,
  copyRegion,
  markersWithin,
  pasteChanges,
  type Region,
  type RegionMarkers,
  shiftMarkers,
} from './region.ts'

/** T or L on its way from one cell to another. */
interface Trip {
  readonly marker: 'teleporter' | 'landing'
  readonly from: number
  readonly to: number
}

/**
 * Puts `beneath` back in `source`, and writes `region`, its copy, at `at` with the markers in it. The copy may have
 * been rotated or mirrored. A marker that would fall outside the maze, or T or L that would fall on
 * the other, goes to the nearest free cell.
 */
export function moveChanges(
  maze: Maze,
  source: Area,
  region: Region,
  at: Point,
  beneath: Region = blankRegion(source),
): Change[] {
  const paints = [
    ...pasteChanges(maze, beneath, [source.x, source.y]),
    ...pasteChanges(maze, region, at),
  ]
  const painted = paints.reduce<Maze>((before, paint) => applyChange(before, paint).after, {
    ...copyMaze(maze),
    teleporter: null,
  })
  const leaving = carriedMarkers(maze, source, beneath)
  const arriving = shiftMarkers(region.markers, ...at)
  const trips = planTrips(maze, painted, leaving, arriving)

  // Painting skips the cells under T and L. So they move after it, and those cells are painted last.
  const waits = waitingCells(maze, trips)
  const touchUp = paintDabs(
    waits.map((index) => [...pointOf(maze, index), terrainInk(terrainAt(painted, index))]),
  )
  const stepAside = trips.map((trip, i) => ({ ...trip, to: waits[i] }))
  return [
    ...travel(maze, stepAside),
    ...paints,
    ...travel(maze, trips),
    ...(touchUp ? [touchUp] : []),
    ...carryEnds(painted, leaving, arriving),
  ]
}

/** Someone may have moved a marker since the copy was made. Only those still there are carried. */
function planTrips(
  { teleporter }: Maze,
  painted: Maze,
  leaving: RegionMarkers,
  arriving: RegionMarkers,
): Trip[] {
  if (!teleporter) return []
  const wishes = (['teleporter', 'landing'] as const).map((marker) => {
    const from = marker === 'teleporter' ? teleporter.from : teleporter.to
    const carried = leaving[marker] && arriving[marker]
    const point = carried ?? pointOf(painted, from)
    // A marker that does not move gets its cell first, and one that falls outside the maze last.
    return { marker, from, point, turn: carried ? (contains(painted, point) ? 1 : 2) : 0 }
  })
  const taken = new Set<number>()
  return wishes
    .sort((a, b) => a.turn - b.turn)
    .map(({ marker, from, point }) => {
      const fits = contains(painted, point) && !taken.has(indexOf(painted, point))
      const to = fits ? indexOf(painted, point) : freeCellBeside(painted, point, taken)
      taken.add(to)
      return { marker, from, to }
    })
    .filter(({ from, to }) => from !== to)
}

/**
 * Where each traveller waits for the painting: on its own cell, unless the other is bound for that
 * one, which could then never get its cost. Only a shape of under four cells has nowhere else.
 */
function waitingCells(maze: Maze, trips: readonly Trip[]): number[] {
  const busy = trips.flatMap(({ from, to }) => [from, to])
  return trips.map(({ from }) => {
    if (!trips.some(({ to }) => to === from)) return from
    const spare = maze.cells.findIndex(
      (_, index) => !isOutside(maze, index) && !busy.includes(index),
    )
    busy.push(spare)
    return spare < 0 ? from : spare
  })
}

function travel(maze: Maze, trips: readonly Trip[]): Change[] {
  if (trips.every(({ from, to }) => from === to)) return []
  const places = trips.map(({ marker, to }) => [marker, pointOf(maze, to)])
  return [{ type: 'place', ...Object.fromEntries(places) }]
}

function carryEnds(painted: Maze, leaving: RegionMarkers, arriving: RegionMarkers): Change[] {
  const taken = new Set([painted.start, ...painted.goals])
  const settle = (point: Point): Point => {
    const inside = contains(painted, point)
    const index = inside ? indexOf(painted, point) : nearestFreeCell(painted, point, taken)
    taken.add(index)
    return pointOf(painted, index)
  }
  const start = leaving.start && arriving.start && { start: settle(arriving.start) }
  const carriesGoals = leaving.goals.length > 0 && arriving.goals.length > 0
  const goals = carriesGoals && { removeGoals: leaving.goals, addGoals: arriving.goals.map(settle) }
  return start || goals ? [{ type: 'place', ...start, ...goals }] : []
}

// A region that has been pasted or moved floats until it is let go: what it covers, `beneath`, comes
// back when it moves on, and the markers down there are not picked up.

/** The markers that go along with the region in `area`, in the maze's coordinates. */
function carriedMarkers(maze: Maze, area: Area, beneath: Region): RegionMarkers {
  return without(markersWithin(maze, area), shiftMarkers(beneath.markers, area.x, area.y))
}

export function liftRegion(maze: Maze, area: Area, beneath: Region): Region {
  const region = copyRegion(maze, area)
  return { ...region, markers: without(region.markers, beneath.markers) }
}

/** What the region in `source` will cover once it has moved to `target`. */
export function coveredAt(maze: Maze, source: Area, beneath: Region, target: Area): Region {
  const [uncover] = pasteChanges(maze, beneath, [source.x, source.y])
  const covered = tryChange(maze, uncover, (bare) => copyRegion(bare, target))
  const carried = shiftMarkers(carriedMarkers(maze, source, beneath), -target.x, -target.y)
  return { ...covered, markers: without(covered.markers, carried) }
}

function without(markers: RegionMarkers, left: RegionMarkers): RegionMarkers {
  const unless = (point?: Point, other?: Point): Point | undefined =>
    point && other && samePoint(point, other) ? undefined : point
  const leftGoals = new Set(left.goals.map(String))
  return {
    start: unless(markers.start, left.start),
    teleporter: unless(markers.teleporter, left.teleporter),
    landing: unless(markers.landing, left.landing),
    goals: markers.goals.filter((goal) => !leftGoals.has(String(goal))),
  }
}
