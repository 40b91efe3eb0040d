import type { Limits } from '../../common/protocol/limits.ts'
import type { Refusal, Welcome } from '../../common/protocol/messages.ts'
import type { JoinRequest } from '../../common/protocol/requests.ts'
import type { Role } from '../../common/protocol/rules.ts'
import type { Cluster } from './cluster/cluster.ts'
import type { LessonFeed } from './lessons/feed.ts'
import type { RoomState } from './log/room-storage.ts'
import { credentialsOf, hostKeyRefusal, isHostInPerson, keysKnownTo } from './people/access.ts'
import type { Members, Peer } from './people/members.ts'
import type { Roster } from './people/roster.ts'

/** A callback rather than a result, so that no frame can be sent between the answer and its reply. */
export type Reply = (answer: Welcome | Refusal) => void

interface RoomParts {
  readonly state: RoomState
  readonly members: Members
  readonly roster: Roster
  readonly cluster: Cluster | null
  readonly lessonFeed: LessonFeed
  readonly limits: Limits
}

interface Arrival {
  readonly peer: Peer
  readonly request: JoinRequest
  /** What the key that it has shown opens. */
  readonly link: Role
  readonly reply: Reply
}

/** Makes a member of somebody whose key opens the room, and welcomes them. Or says why not. */
export async function letIn(
  { state, members, roster, cluster, lessonFeed, limits }: RoomParts,
  { peer, request, link, reply }: Arrival,
): Promise<'removed' | 'crowded' | null> {
  const { access, edits, authors } = state
  const { program, isOnlooker, profile } = request
  const credentials = credentialsOf(state, request)
  const { author } = credentials
  const role = isOnlooker ? 'view' : link
  const who = { author, role, program, isOnlooker }
  if (!isHostInPerson(who) && access.removed.includes(author)) return 'removed'
  await cluster?.connect()
  const needsPlace = !isHostInPerson(who) && !members.holdsPlace(peer, who)
  if (needsPlace && !roster.hasPlaceFor(who, limits)) return 'crowded'

  const catchUp = await edits.catchUpFrom(request.progress, author, request.tabs)
  const newcomer = {
    name: profile.name,
    colour: profile.colour ?? authors.colourOf(author),
    ...who,
  }
  const person = members.add(peer, newcomer, link, catchUp.lane)
  const rights = {
    role,
    keys: keysKnownTo(role, access.keys),
    hostKeyRefusal: hostKeyRefusal(access, credentials),
    rules: access.rules,
  }
  const everyone = isOnlooker ? { people: [], presence: [] } : roster.snapshot('all')
  const lesson = lessonFeed.snapshot(author)
  reply({ type: 'welcome', ...catchUp, ...everyone, ...rights, ...lesson, you: person.id })
  authors.update(person)
  return null
}
