// What the host does to all groups. A room never waits for another inside its own queue, so work on
// other rooms is returned as a function, which runs once the main room has committed.

import { type PackedMaze, packMaze } from '../../../common/document/change.ts'
import { firstEpoch } from '../../../common/document/epoch.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { GroupsCommand } from '../../../common/protocol/groups.ts'
import { MAX_GROUP_CELLS } from '../../../common/protocol/limits.ts'
import type { Answer, GroupFailure } from '../../../common/protocol/requests.ts'
import { type Groups, OPEN_RULES, type Rules } from '../../../common/protocol/rules.ts'
import type { Access } from '../../storage/store.ts'
import { endPresentation } from '../lessons/presentation.ts'
import type { RoomState } from '../log/room-storage.ts'
import { newAccess } from '../people/access.ts'
import {
  DONE,
  type Handled,
  type Request,
  type RequestContext,
  type RequestMode,
} from '../requests/request.ts'
import { followMainRoom } from './inheritance.ts'

type Outcome = Answer<readonly GroupFailure[]>
type Command<Type> = Extract<GroupsCommand, { type: Type }>

/** `mayCreate` says whether the asker's address may make so many more rooms. */
export async function runGroupsCommand(
  context: RequestContext,
  command: GroupsCommand,
  mayCreate: (rooms: number) => boolean,
): Promise<Handled<readonly GroupFailure[]>> {
  const { asker, state } = context
  const { groups, group } = state.access.rules
  if (asker.role !== 'host' || group) return { failure: 'forbidden' }
  if (command.type === 'split') return split(context, command, mayCreate)
  if (!groups) return { failure: 'no-group' }
  switch (command.type) {
    case 'call-back':
    case 'send-back': {
      const isCalledBack = command.type === 'call-back'
      await saveGroups(state, { ...groups, isCalledBack, shown: null })
      return () => updateGroups(context)
    }
    case 'show-group':
      if ((command.number ?? 0) > groups.count) return { failure: 'no-group' }
      await saveGroups(state, { ...groups, shown: command.number })
      return { value: [] }
    case 'send-maze':
      return withMaze(context, (maze) => inEveryGroup(context, 'tick', takeMaze(packMaze(maze))))
    case 'set-rules': {
      const { type: _type, ...change } = command
      await state.changeAccess({ groupRules: { ...state.access.groupRules, ...change } })
      return () => inEveryGroup(context, 'write', takeRules(change))
    }
    case 'delete-groups':
      return () => deleteGroups(context, (main) => forgetGroups(main))
  }
}

/** Makes the groups take over what has changed in the main room's access. */
export function updateGroups(main: RequestContext): Promise<Outcome> {
  return inEveryGroup(main, 'write', async ({ state, services }) => {
    await followMainRoom(state, services.store)
    return DONE
  })
}

/** `finish` changes the main room last, so that a failure leaves no group that nobody can reach. */
export async function deleteGroups(
  main: RequestContext,
  finish: (main: RoomState) => Promise<void>,
): Promise<Outcome> {
  const { asker, state, rooms } = main
  const { value: failures } = await inEveryGroup(main, 'write', async (group) => {
    await group.state.delete()
    return DONE
  })
  const failed = failures.find(({ failure }) => failure !== 'no-group')
  if (failed) return { failure: failed.failure }
  return rooms.ask(state.id, asker, 'write', async (now) => {
    await finish(now.state)
    return { value: [] }
  })
}

async function inEveryGroup(
  { asker, state, rooms }: RequestContext,
  mode: RequestMode,
  request: Request<null>,
): Promise<{ value: GroupFailure[] }> {
  const groups = state.access.groupRooms ?? []
  const answers = await Promise.all(groups.map((id) => rooms.ask(id, asker, mode, request)))
  const value = answers.flatMap((answer, at) =>
    'failure' in answer ? [{ number: at + 1, failure: answer.failure }] : [],
  )
  return { value }
}

async function withMaze(
  { state: { edits }, services }: RequestContext,
  use: (maze: Maze) => Promise<Outcome>,
): Promise<Handled<readonly GroupFailure[]>> {
  if (edits.cellCount > MAX_GROUP_CELLS) return { failure: 'too-large' }
  if (await services.quota.isSpent()) return { failure: 'full' }
  const maze = await services.run('mazeOfEpoch', edits.current.encode())
  return () => use(maze)
}

async function split(
  context: RequestContext,
  { count, joining }: Command<'split'>,
  mayCreate: (rooms: number) => boolean,
): Promise<Handled<readonly GroupFailure[]>> {
  const { asker, state, rooms, services } = context
  const { rules, groupRooms = [] } = state.access
  if (rules.race !== null) return { failure: 'race-on' }
  const lacking = Math.max(0, count - groupRooms.length)
  return withMaze(context, async (maze) => {
    if (lacking > 0 && !mayCreate(lacking)) return { failure: 'too-many-rooms' }
    const firstUpdate = firstEpoch(maze)
    const made: string[] = []
    while (made.length < lacking) made.push(await rooms.create(firstUpdate, groupAccess(state)))

    let spare: string[] = []
    const listed = await rooms.ask(state.id, asker, 'write', async (main) => {
      // Another host may have added groups meanwhile.
      const earlier = main.state.access.groupRooms ?? []
      const all = [...earlier, ...made]
      spare = all.splice(Math.max(count, earlier.length))
      const { shown = null, isCalledBack = false } = main.state.access.rules.groups ?? {}
      await saveGroups(main.state, { count: all.length, joining, isCalledBack, shown }, all)
      return () => updateGroups(main)
    })
    for (const id of spare) await services.store.deleteRoom(id)
    return listed
  })
}

/** The rest is inherited once the main room lists the group. */
function groupAccess({ id, access }: RoomState): Access {
  const { isSolutionHidden } = access.rules
  const rules = { ...OPEN_RULES, isSolutionHidden, ...access.groupRules }
  return { ...newAccess(), rules, mainRoom: id }
}

function saveGroups(
  state: RoomState,
  groups: Groups,
  groupRooms = state.access.groupRooms,
): Promise<void> {
  return state.changeAccess({ groupRooms, rules: { ...state.access.rules, groups } })
}

function forgetGroups(state: RoomState): Promise<void> {
  const { groups: _gone, ...rules } = state.access.rules
  state.lesson.clear('membership')
  return state.changeAccess({ groupRooms: [], groupRules: {}, rules })
}

function takeMaze(maze: PackedMaze): Request<null> {
  return async ({ asker, state: { access, edits, authors }, services }) => {
    if (access.rules.race !== null) return { failure: 'race-on' }
    if (edits.bytes >= services.limits.roomBytes) return { failure: 'full' }
    if (await edits.admitMaze(asker.author, maze)) return { failure: 'too-fast' }
    authors.add(asker)
    return DONE
  }
}

function takeRules(change: Partial<Rules>): Request<null> {
  return async ({ state }) => {
    const refusal = change.isSolutionHidden ? endPresentation(state, undefined) : null
    if (!refusal) await state.changeAccess({ rules: { ...state.access.rules, ...change } })
    return refusal ?? DONE
  }
}
