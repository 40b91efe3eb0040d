import { tryChange } from '../document/apply.ts'
import { type Area, type Point, samePoint } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { pasteChanges } from './paste.ts'
import { copyRegion, mapMarkers, markersWithin, type Region, type RegionMarkers } from './region.ts'

// A region that has been pasted or moved floats until it is let go: what it covers, `beneath`, comes
// back when it moves on, and the markers down there are not picked up.

/** The markers that go along with the region in `area`, in the maze's coordinates. */
export function carriedMarkers(maze: Maze, area: Area, beneath: Region): RegionMarkers {
  return without(markersWithin(maze, area), shifted(beneath.markers, area.x, area.y))
}

export function liftRegion(maze: Maze, area: Area, beneath: Region): Region {
  const region = copyRegion(maze, area)
  return { ...region, markers: without(region.markers, beneath.markers) }
}

/** What the region in `source` will cover once it has moved to `target`. */
export function coveredAt(maze: Maze, source: Area, beneath: Region, target: Area): Region {
  const [uncover] = pasteChanges(maze, beneath, [source.x, source.y])
  const covered = tryChange(maze, uncover, (bare) => copyRegion(bare, target))
  const carried = shifted(carriedMarkers(maze, source, beneath), -target.x, -target.y)
  return { ...covered, markers: without(covered.markers, carried) }
}

function shifted(markers: RegionMarkers, dx: number, dy: number): RegionMarkers {
  return mapMarkers(markers, ([x, y]) => [x + dx, y + dy])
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
