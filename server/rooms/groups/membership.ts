// Who belongs to which group. The main room stores it, and hands out the groups' keys.

import type { Entering, GroupAddress, Membership } from '../../../common/protocol/groups.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import type { Answer } from '../../../common/protocol/requests.ts'
import type { RoomState } from '../log/room-storage.ts'
import { keysKnownTo } from '../people/access.ts'
import { DONE, type Handled, type RequestContext } from '../requests/request.ts'

/** Answers null to somebody who has to pick a group first. */
export async function enterGroup(
  context: RequestContext,
  { number: picked }: Entering,
): Promise<Handled<GroupAddress | null>> {
  const { asker, state, services } = context
  const { groups } = state.access.rules
  if (!mayEnter(asker)) return { failure: 'forbidden' }
  if (!groups || (picked ?? 0) > groups.count) return { failure: 'no-group' }
  if (asker.role === 'host') return picked ? addressOf(context, picked) : { value: null }
  if (groups.joining === 'closed') return { failure: 'too-late' }

  const { author, name, colour } = asker
  const known = state.lesson.get('membership', author)
  // A group that one has already comes first, so that two tabs cannot end up in two groups.
  const group =
    known?.group ?? (groups.joining === 'deal' ? smallestGroup(state, groups.count) : picked)
  if (!group) return { value: null }
  if (!known && state.lesson.count('membership') >= services.limits.people)
    return { failure: 'too-many' }
  state.lesson.set('membership', { author, name, colour, group }, author)
  return addressOf(context, group)
}

/** Asked in a group, so that the main room lets the asker pick again. */
export async function leaveGroup({ asker, state, rooms }: RequestContext): Promise<Handled<null>> {
  const { group } = state.access.rules
  if (!group) return { failure: 'no-group' }
  return () =>
    rooms.ask(group.mainRoom, asker, 'tick', async ({ state: { access, lesson } }) => {
      if (access.rules.groups?.joining !== 'pick') return { failure: 'too-late' }
      const known = lesson.get('membership', asker.author)
      if (known) lesson.set('membership', { ...known, group: null }, asker.author)
      return DONE
    })
}

export async function listMemberships({
  asker,
  state,
}: RequestContext): Promise<Answer<readonly Membership[]>> {
  return mayEnter(asker) ? { value: membershipsOf(state) } : { failure: 'forbidden' }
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
    rooms.ask(room, asker, 'read', async (group) => ({
      value: { room, keys: keysKnownTo(asker.role, group.state.access.keys) },
    }))
}
