// Who belongs to which group. The main room stores it, and hands out the groups' keys.

import type {
  Entering,
  GroupAddress,
  Membership,
  MembershipCommand,
} from '../../../common/protocol/groups.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import type { Answer, Failed } from '../../../common/protocol/requests.ts'
import type { RoomState } from '../log/room-storage.ts'
import { keysKnownTo, roleOf } from '../people/access.ts'
import { DONE, type Handled, type RequestContext } from '../requests/request.ts'

/** Those who have left or been removed keep a row, but no place. */
const ROWS_A_PLACE = 5

/** Answers null to somebody who has to pick a group first. */
export async function enterGroup(
  context: RequestContext,
  { number: picked }: Entering,
): Promise<Handled<GroupAddress | null>> {
  const { asker, state } = context
  const { groups } = state.access.rules
  if (!mayEnter(asker)) return { failure: 'forbidden' }
  if (!groups || (picked ?? 0) > groups.count) return { failure: 'no-group' }
  if (asker.role === 'host') return picked ? addressOf(context, picked) : { value: null }
  if (groups.isCalledBack) return { failure: 'too-late' }

  // A group that one has already comes first, so that two tabs cannot end up in two groups.
  const group =
    state.lesson.get('membership', asker.author)?.group ??
    (groups.joining === 'deal' ? smallestGroup(state, groups.count) : picked)
  if (!group) return { value: null }
  return saveMembership(context, group) ?? addressOf(context, group)
}

export async function runMembershipCommand(
  { asker, state, rooms }: RequestContext,
  { type }: MembershipCommand,
): Promise<Handled<null>> {
  const { group } = state.access.rules
  if (!group) return { failure: 'no-group' }
  if (asker.role !== 'edit' || asker.program) return { failure: 'forbidden' }
  return () =>
    rooms.ask(group.mainRoom, asker, 'tick', async (main) => {
      const { access, lesson } = main.state
      if (type === 'leave' && access.rules.groups?.joining !== 'pick')
        return { failure: 'too-late' }
      const own = lesson.get('membership', asker.author)?.group ?? group.number
      return saveMembership(main, type === 'leave' ? null : own) ?? DONE
    })
}

export async function opensMainRoom(
  { state, services }: RequestContext,
  key: string,
): Promise<Handled<boolean>> {
  const { group } = state.access.rules
  return async () => {
    const main = group && (await services.store.readAccess(group.mainRoom))
    const role = main ? roleOf(main, { key }) : 'wrong-key'
    return { value: role !== 'wrong-key' && role !== 'link-replaced' }
  }
}

export async function listMemberships({
  asker,
  state,
}: RequestContext): Promise<Answer<readonly Membership[]>> {
  return mayEnter(asker) ? { value: membershipsOf(state) } : { failure: 'forbidden' }
}

function saveMembership(
  { asker: { author, name }, state, services }: RequestContext,
  group: number | null,
): Failed | null {
  const { lesson } = state
  const { people } = services.limits
  const known = lesson.get('membership', author)
  const isFull = (): boolean =>
    membershipsOf(state).length >= people ||
    (!known && lesson.count('membership') >= ROWS_A_PLACE * people)
  if (group !== null && !known?.group && isFull()) return { failure: 'too-many' }
  if (!known && group === null) return null
  if (known?.group !== group || known.name !== name)
    lesson.set('membership', { author, name, group }, author)
  return null
}

function mayEnter({ role, program }: Person): boolean {
  return role !== 'view' && !program
}

function membershipsOf({ lesson, access }: RoomState): Membership[] {
  return lesson
    .all('membership')
    .map(([, membership]) => membership)
    .filter(({ author, group }) => group !== null && !access.removed.includes(author))
}

function smallestGroup(state: RoomState, count: number): number {
  const sizes = new Array<number>(count).fill(0)
  for (const { group } of membershipsOf(state)) if (group) sizes[group - 1]++
  return sizes.indexOf(Math.min(...sizes)) + 1
}

function addressOf({ asker, state, rooms }: RequestContext, number: number): Handled<GroupAddress> {
  const room = state.access.groupRooms?.[number - 1] ?? ''
  return () =>
    rooms.ask(room, asker, 'read', async (group) => {
      // The group may not have inherited the newest host key yet.
      const keys = { ...group.state.access.keys, host: state.access.keys.host }
      return { value: { room, keys: keysKnownTo(asker.role, keys) } }
    })
}
