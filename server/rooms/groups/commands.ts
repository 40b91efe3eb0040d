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
      const { isSolutionHidden } = change
      // The main room has the same maze, so calling everyone back would give the answer away.
      const own =
        isSolutionHidden === undefined ? DONE : await takeRules({ isSolutionHidden })(context)
      if ('failure' in own) return own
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

/** `finish` runs in the main room once no group is left. Until then it lists just those that exist. */
export async function deleteGroups(
  main: RequestContext,
  finish: (main: RoomState) => Promise<void>,
): Promise<Outcome> {
  const { asker, state, rooms } = main
  const gone = new Set(state.access.groupRooms)
  const listed = [...gone]
  const { value: failures } = await inEveryGroup(main, 'write', async (group) => {
    await group.state.delete()
    return DONE
  })
  for (const { number, failure } of failures)
    if (failure !== 'no-group') gone.delete(listed[number - 1])
  return rooms.ask(state.id, asker, 'write', async (now) => {
    const { groupRooms = [], rules } = now.state.access
    // These could not be deleted, or another host has just added them.
    const left = groupRooms.filter((id) => !gone.has(id))
    if (left.length === 0 || !rules.groups) return finish(now.state).then(() => ({ value: [] }))
    now.state.lesson.clear('membership')
    await saveGroups(now.state, { ...rules.groups, count: left.length, shown: null }, left)
    return () => updateGroups(now).then(() => ({ failure: 'unavailable' }))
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
  command: Command<'split'>,
  mayCreate: (rooms: number) => boolean,
): Promise<Handled<readonly GroupFailure[]>> {
  const { asker, state, rooms, services } = context
  const { rules, groupRooms = [] } = state.access
  if (rules.race !== null) return { failure: 'race-on' }
  const lacking = Math.max(0, command.count - groupRooms.length)
  return withMaze(context, async (maze) => {
    if (lacking > 0 && !mayCreate(lacking)) return { failure: 'too-many-rooms' }
    const firstUpdate = firstEpoch(maze)
    const made: string[] = []
    try {
      while (made.length < lacking) made.push(await rooms.create(firstUpdate, groupAccess(state)))
      return await rooms.ask(state.id, asker, 'write', (main) => listGroups(main, made, command))
    } finally {
      // Nobody could reach these, not even to delete them.
      const listed = (await services.store.readAccess(state.id))?.groupRooms ?? []
      for (const id of made) if (!listed.includes(id)) await services.store.deleteRoom(id)
    }
  })
}

async function listGroups(
  main: RequestContext,
  made: readonly string[],
  { count, joining }: Command<'split'>,
): Promise<Handled<readonly GroupFailure[]>> {
  const { groupRooms = [], rules } = main.state.access
  // Another host may have added groups meanwhile.
  const all = [...groupRooms, ...made].slice(0, Math.max(count, groupRooms.length))
  const { shown = null, isCalledBack = false } = rules.groups ?? {}
  await saveGroups(main.state, { count: all.length, joining, isCalledBack, shown }, all)
  return () => updateGroups(main)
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
    const rejection = await edits.admitMaze(asker.author, maze)
    if (rejection) return { failure: rejection.reason === 'too-fast' ? 'too-fast' : 'unavailable' }
    authors.add(asker)
    return DONE
  }
}

function takeRules(change: Partial<Rules>): (room: RequestContext) => Promise<Answer<null>> {
  return async ({ state }) => {
    const refusal = change.isSolutionHidden ? endPresentation(state, undefined) : null
    if (!refusal) await state.changeAccess({ rules: { ...state.access.rules, ...change } })
    return refusal ?? DONE
  }
}
