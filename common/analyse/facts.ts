import { holdsPair, isSolid, type Maze, terrainAt } from '../maze/maze.ts'
import { distancesToGoal, UNREACHED } from '../solve/distances.ts'
import { findRoute, type Route, walkDownhill } from '../solve/route.ts'
import { findChokepoints } from './chokepoints.ts'
import { distancesFromStart } from './distances.ts'
import { forEachExit } from './exits.ts'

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
function isUnique(maze: Maze, route: Route, toGoal: Int32Array): boolean {
  return route.cells.every((here, place) => {
    if (place === route.jumpAt) return true
    let ways = 0
    forEachExit(maze, here, (next) => {
      if (toGoal[next] !== UNREACHED && toGoal[next] + terrainAt(maze, next) === toGoal[here])
        ways++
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
    forEachExit(maze, index, count)
    return exits === 1 && !ends.has(index) && !holdsPair(maze, index)
  })
}

function teleporterSaving(maze: Maze, route: Route | null): TeleporterSaving {
  const costWith = route?.cost ?? null
  const costWithout = findRoute({ ...maze, teleporter: null })?.cost ?? null
  const saves = costWith === null || costWithout === null ? null : costWithout - costWith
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
