import type { JSX } from 'preact'
import { everydayLink } from '../storage/links.ts'
import { recentRooms } from '../storage/recent.ts'

const WHEN = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
})

export function RecentRooms({ except }: { except?: string }): JSX.Element | null {
  const rooms = recentRooms().filter(({ id }) => id !== except)
  if (rooms.length === 0) return null
  return (
    <ul class="list" aria-label="Recent rooms">
      {rooms.map(({ id, title, keys, visitedAt }) => (
        <li key={id}>
          <a href={everydayLink(id, keys)}>
            <bdi>{title || 'Untitled maze'}</bdi>
            <small>{WHEN.format(visitedAt)}</small>
          </a>
        </li>
      ))}
    </ul>
  )
}
