// The race, whose maze is the room's: nobody can edit while it is on.

import { beginWalk, costOfSteps, walkOn } from '../../../common/check/walk.ts'
import { indexOf, pointOf } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { Moves, Participant, RaceResults, RaceWalk } from '../../../common/protocol/lesson.ts'
import type { Failed } from '../../../common/protocol/requests.ts'
import { randomId } from '../../../common/random-id.ts'
import type { RoomState } from '../log/room-storage.ts'
import type { RoomServices } from '../services.ts'
import { endPresentation } from './presentation.ts'

/** Folding a maze takes long, so it is done once for each race. */
const mazes = new WeakMap<RoomState, { readonly race: string; readonly maze: Maze }>()

/** A race that is on already goes on as it is, so a second click or host wipes no walk. */
export async function startRace(
  state: RoomState,
  ends: string | undefined,
): Promise<Failed | null> {
  const { rules } = state.access
  if (rules.race !== null) return null
  const refusal = endPresentation(state, ends)
  if (refusal) return refusal
  await state.changeAccess({ rules: { ...rules, race: randomId(8) } })
  return null
}

/** Checks and stores the moves that follow those it has. A walk can only grow. */
export async function extendWalk(
  state: RoomState,
  { author, name, colour }: Participant,
  { race, moves }: Moves,
  services: RoomServices,
): Promise<Failed | null> {
  const { lesson, access } = state
  if (access.rules.race !== race) return { failure: 'too-late' }
  const known = lesson.get('walk', author)
  if (known?.moves.startsWith(moves)) return null
  if (known && !moves.startsWith(known.moves)) return { failure: 'bad-walk' }
  if (!known && lesson.count('walk') > services.limits.people) return { failure: 'too-many' }

  const maze = await mazeOf(state, race, services)
  const from = known ? indexOf(maze, known.cell) : beginWalk(maze)?.at
  const added = moves.slice(known?.steps)
  const steps = from === undefined ? [] : walkOn(maze, from, added)
  if (steps.length < added.length) return { failure: 'bad-walk' }
  const { at, arrived } = steps[steps.length - 1]
  const cost = costOfSteps(steps, known?.cost)
  const progress = { cell: pointOf(maze, at), steps: moves.length, cost, hasArrived: arrived }
  lesson.set('walk', { author, name, colour, race, moves, ...progress }, author)
  return null
}

/** Stores the results, with the names that those who are `present` have by now. */
export async function endRace(
  state: RoomState,
  race: string,
  present: readonly Participant[],
  { run, limits }: RoomServices,
): Promise<void> {
  const { lesson, access, edits } = state
  if (access.rules.race !== race) return
  const names = new Map(present.map(({ author, name }) => [author, name]))
  const walks = walksOf(state)
    .map((walk) => ({ ...walk, name: names.get(walk.author) ?? walk.name }))
    .sort(byResult)
  if (walks.length > 0) {
    const number = (resultsOf(state).at(-1)?.number ?? 0) + 1
    const measures = await run('measureMazeOf', edits.current.encode())
    const results = { race, number, time: Math.floor(Date.now() / 1000), ...measures, walks }
    lesson.set('results', results, String(number % limits.races))
  }
  lesson.clear('walk')
  mazes.delete(state)
  await state.changeAccess({ rules: { ...access.rules, race: null } })
}

/** The walks of the race that is on, but for those of people whom the host has removed. */
export function walksOf({ lesson, access }: RoomState): RaceWalk[] {
  return lesson
    .all('walk')
    .filter(([author]) => !access.removed.includes(author))
    .map(([, { moves: _private, ...walk }]) => walk)
}

/** The oldest comes first. */
export function resultsOf({ lesson }: RoomState): RaceResults[] {
  return lesson
    .all('results')
    .map(([, results]) => results)
    .sort((a, b) => a.number - b.number)
}

function byResult(a: RaceWalk, b: RaceWalk): number {
  const byCost = a.hasArrived ? a.cost - b.cost : 0
  return Number(b.hasArrived) - Number(a.hasArrived) || byCost || a.name.localeCompare(b.name)
}

async function mazeOf(state: RoomState, race: string, { run }: RoomServices): Promise<Maze> {
  const known = mazes.get(state)
  if (known?.race === race) return known.maze
  const maze = await run('mazeOfEpoch', state.edits.current.encode())
  mazes.set(state, { race, maze })
  return maze
}
