import { useSignal } from '@preact/signals'
import { X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { everydayLink } from '../../storage/links.ts'
import { pictureOf } from '../../storage/pictures.ts'
import { type RecentRoom, recentRooms, unlistRoom, watchRooms } from '../../storage/recent.ts'
import { IconButton } from '../../widgets/button.tsx'
import { Thumbnail } from './thumbnail.tsx'
import './recent-rooms.css'

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
const PICTURE = { width: 52, height: 52 }
/** Every visit to the front page makes one. Older ones keep their keys, so their links still open as the host. */
const MOST_UNTOUCHED = 3

/** The rooms that this browser has been in. Those that are off the list are folded away below it. */
export function RecentRooms({ except }: { except?: string }): JSX.Element {
  const all = useSignal(recentRooms())
  const isUnfolded = useSignal(false)
  useEffect(
    () =>
      watchRooms(() => {
        all.value = recentRooms()
      }),
    [all],
  )
  const rooms = all.value.filter(({ id }) => id !== except)
  const listed = rooms.filter(({ unlisted }) => !unlisted)
  const older = new Set(
    rooms.filter(({ unlisted }) => unlisted === 'untouched').slice(MOST_UNTOUCHED),
  )
  const folded = rooms.filter((room) => room.unlisted && !older.has(room))
  return (
    <>
      {listed.length > 0 && <Rooms label="Recent rooms" rooms={listed} />}
      {folded.length > 0 && (
        <details
          class="unlisted-rooms"
          onToggle={({ currentTarget }) => {
            isUnfolded.value = currentTarget.open
          }}
        >
          <summary>Untouched and removed rooms ({folded.length})</summary>
          <small>
            This browser still has their keys. To erase those, open the room and forget it.
            {older.size > 0 &&
              ` Only the last ${MOST_UNTOUCHED} untouched rooms are shown. An older one’s link still opens it with you as the host.`}
          </small>
          {isUnfolded.value && <Rooms label="Untouched and removed rooms" rooms={folded} />}
        </details>
      )}
    </>
  )
}

function Rooms({ label, rooms }: { label: string; rooms: readonly RecentRoom[] }): JSX.Element {
  return (
    <ul class="list recent-rooms" aria-label={label}>
      {rooms.map((room) => (
        <Row key={room.id} room={room} />
      ))}
    </ul>
  )
}

function Row({ room }: { room: RecentRoom }): JSX.Element {
  const { id, keys, visitedAt, unlisted } = room
  const title = room.title || 'Untitled maze'
  const when = WHEN.format(visitedAt)
  const picture = useMemo(() => pictureOf(id), [id])
  return (
    <li>
      <a href={everydayLink(id, keys)}>
        <span class="picture" aria-hidden="true">
          {picture ? (
            <Thumbnail maze={picture} within={PICTURE} label={title} detail="tiny" />
          ) : (
            <img src="/icon.svg" alt="" />
          )}
        </span>
        <span class="captioned">
          <bdi title={title}>{title}</bdi>
          <small>
            <time dateTime={new Date(visitedAt).toISOString()}>{when}</time>
            {keys.host && ' ·\u00a0Host'}
          </small>
        </span>
      </a>
      {!unlisted && (
        <IconButton
          Icon={X}
          label={`Remove ${title} of ${when} from the list`}
          onClick={() => unlistRoom(id)}
        />
      )}
    </li>
  )
}
