import { addCosts } from '../maze/cost.ts'
import { holdsPair, isSolid, type Maze } from '../maze/maze.ts'
import { activeTeleporter, forEachMove } from '../maze/moves.ts'
import { type Costs, distancesFromStart, distancesToGoal, isDownhill } from '../solve/costs.ts'
import { UNREACHED } from '../solve/distances.ts'
import { findRoute, type Route, walkDownhill } from '../solve/route.ts'

const UNSEEN = -1
const SEEN = -2

/** Cells are listed by index. */
export interface MazeFacts {
  /** Whether no other route costs as little as the shortest. Null with no route. */
  readonly unique: boolean | null
  /** Floor cells with exactly one neighbour to move to, and no marker. */
  readonly deadEnds: Int32Array
  /** Floor cells that `distancesFromStart` does not reach. */
  readonly unreachable: Int32Array
  /** See `findChokepoints`. None with no route. */
  readonly chokepoints: Int32Array
  /** Null in a maze without one. */
  readonly teleporter: TeleporterSaving | null
}

/** The cost of the shortest route as it is, and if T were plain floor. Null stands for no route. */
export interface TeleporterSaving {
  readonly costWith: number | null
  readonly costWithout: number | null
  /** The difference, if there are both routes. Negative where T stands in the way. */
  readonly saves: number | null
}

export function mazeFacts(maze: Maze): MazeFacts {
  const toGoal = distancesToGoal(maze, maze.start)
  const route = walkDownhill(maze, toGoal)
  const fromStart = distancesFromStart(maze)
  return {
    unique: route && isUnique(maze, route, toGoal),
    deadEnds: findDeadEnds(maze),
    unreachable: floorWhere(maze, (index) => fromStart[index] === UNREACHED),
    chokepoints: route ? findChokepoints(maze, route) : new Int32Array(),
    teleporter: maze.teleporter && teleporterSaving(maze, route),
  }
}

/** A second shortest route would have to leave this one somewhere, by a second way downhill. */
function isUnique(maze: Maze, route: Route, toGoal: Costs): boolean {
  return route.cells.every((here, place) => {
    if (place === route.jumpAt) return true
    let ways = 0
    forEachMove(maze, here, (next, way) => {
      if (isDownhill(maze, toGoal, here, next, way)) ways++
    })
    return ways <= 1
  })
}

function findDeadEnds(maze: Maze): Int32Array {
  const ends = new Set([maze.start, ...maze.goals])
  let exits = 0
  const count = (): void => {
    exits++
  }
  return floorWhere(maze, (index) => {
    exits = 0
    forEachMove(maze, index, count)
    return exits === 1 && !ends.has(index) && !holdsPair(maze, index)
  })
}

function teleporterSaving(maze: Maze, route: Route | null): TeleporterSaving {
  const costWith = route?.cost ?? null
  const costWithout = findRoute({ ...maze, teleporter: null })?.cost ?? null
  const saves = costWith === null || costWithout === null ? null : addCosts(costWithout, -costWith)
  return { costWith, costWithout, saves }
}

function floorWhere(maze: Maze, holds: (index: number) => boolean): Int32Array {
  const found = new Int32Array(maze.cells.length)
  let count = 0
  for (let index = 0; index < found.length; index++) {
    if (!isSolid(maze, index) && holds(index)) found[count++] = index
  }
  return found.slice(0, count)
}

/**
 * The cells, other than the start and the goals, that every walk to any goal must enter, in the
 * order met. T and L can be among them.
 *
 * They all lie on `route`. Going along it, explore every detour and note the furthest place where
 * one rejoins: a cell that no earlier detour gets past is a chokepoint. Unlike the search for cut
 * vertices, this holds with the one-way jump.
 */
function findChokepoints(maze: Maze, route: Route): Int32Array {
  const teleporter = activeTeleporter(maze)
  const last = route.cells.length - 1
  const places = new Int32Array(maze.cells.length).fill(UNSEEN)
  for (let place = 0; place < last; place++) places[route.cells[place]] = place
  for (const goal of maze.goals) places[goal] = last

  const pending: number[] = []
  let furthest = 0
  const reach = (index: number): void => {
    furthest = Math.max(furthest, places[index])
    if (places[index] !== UNSEEN) return
    places[index] = SEEN
    pending.push(index)
  }

  const chokepoints: number[] = []
  for (let place = 0; furthest < last; place++) {
    if (place > 0 && place === furthest) chokepoints.push(route.cells[place])
    for (let index: number | undefined = route.cells[place]; index !== undefined; ) {
      if (index === teleporter?.from) reach(teleporter.to)
      else forEachMove(maze, index, reach)
      index = pending.pop()
    }
  }
  return Int32Array.from(chokepoints)
}
