// What the overview, the projector and the picker all show of a group.

import { Flag, Snowflake } from 'lucide-preact'
import type { JSX } from 'preact'
import type { Size } from '../../../common/maze/geometry.ts'
import type { GroupMember, Membership } from '../../../common/protocol/groups.ts'
import { hidesSolution } from '../../../common/protocol/rules.ts'
import { type Detail, MazePicture } from '../../editor/components/maze-picture.tsx'
import { RouteLine, wordsFor } from '../../editor/components/route-status.tsx'
import { Avatar } from '../../widgets/avatar.tsx'
import { Name } from '../../widgets/name.tsx'
import { fullName, tagNamesakes } from '../../widgets/names.ts'
import { useOverview, type WatchedGroup } from './overview.ts'

interface GroupPictureProps {
  readonly group: WatchedGroup
  readonly margin: number
  readonly detail: Detail
}

export function GroupPicture({ group, margin, detail }: GroupPictureProps): JSX.Element {
  if (!group.solved.value) return <small class="no-picture">Too large to show here</small>
  const shown = (): WatchedGroup['solved']['value'] => {
    const solved = group.solved.value
    return solved && hidesSolution(group.details.value.rules) ? { ...solved, route: null } : solved
  }
  return <MazePicture shown={shown} margin={margin} detail={detail} />
}

export function GroupRoute({ group }: { group: WatchedGroup }): JSX.Element | null {
  const solved = group.solved.value
  const isHidden = hidesSolution(group.details.value.rules)
  return (
    solved && <RouteLine testId="group-route" {...wordsFor(solved.maze, solved.route, isHidden)} />
  )
}

export function GroupRuling({ group }: { group: WatchedGroup }): JSX.Element | null {
  const { frozen, race } = group.details.value.rules
  if (!frozen && race === null) return null
  const [Icon, label] = race === null ? [Snowflake, 'Frozen'] : [Flag, 'Racing']
  return (
    <span class="ruling" role="img" aria-label={label} title={label}>
      <Icon />
    </span>
  )
}

const FACE_WIDTH = 23

export interface MemberRoom {
  /** A smaller box shows faces without names. */
  readonly namesFrom: Size
  readonly mostNamed: number
  /** The pixels of the faces' line that other things take. */
  readonly besideFaces: number
}

/** How `Members` is shown in a box of that size. */
export function fitMembers(box: Size, room: MemberRoom): { most: number; onlyFaces: boolean } {
  const onlyFaces = box.width < room.namesFrom.width || box.height < room.namesFrom.height
  const faces = Math.max(1, Math.floor((box.width - room.besideFaces) / FACE_WIDTH))
  return { most: onlyFaces ? faces : room.mostNamed, onlyFaces }
}

interface MembersProps {
  readonly people: readonly (GroupMember | Membership)[]
  /** The rest are counted. */
  readonly most?: number
  readonly onlyFaces?: boolean
}

export function Members({ people, most = Infinity, onlyFaces }: MembersProps): JSX.Element {
  if (people.length === 0) return <small class="members">Nobody</small>
  const tags = tagNamesakes(people)
  const nameOf = ({ name, author }: (typeof people)[number]): string =>
    fullName(name, tags.get(author))
  const listed = people.length > most ? people.slice(0, most - 1) : people
  const rest = people.slice(listed.length)
  return (
    <ul class="members" data-only-faces={onlyFaces}>
      {listed.map((person) => (
        <li key={person.author} title={nameOf(person)}>
          {'colour' in person && <Avatar person={person} />}
          {onlyFaces ? (
            <span class="visually-hidden">{nameOf(person)}</span>
          ) : (
            <Name>{nameOf(person)}</Name>
          )}
        </li>
      ))}
      {rest.length > 0 && (
        <li class="rest" title={rest.map(nameOf).join(', ')}>
          +{rest.length}
        </li>
      )}
    </ul>
  )
}

export function NotLive(): JSX.Element {
  const trouble = useOverview().trouble.value
  return <div role="status">{trouble && <p class="caution">This is not live. {trouble}</p>}</div>
}
