import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import type { Maze } from '../../common/maze/maze.ts'
import type { Session } from '../../common/session/session.ts'
import { storePicture } from './pictures.ts'
import {
  forgetKey,
  forgetRoom,
  hideRoom,
  knownKeys,
  listRoom,
  noteMainRoom,
  recentRooms,
  rememberRoom,
  watchRooms,
  whyUnlisted,
} from './recent.ts'

/** While the maze keeps changing, its picture is taken this often. */
const PICTURE_MS = 1000

/** What the room is called among the recent rooms and the browser's tabs. */
export function titleOf({ shared, rules }: Session): ReadonlySignal<string> {
  return computed(() => {
    const { group } = rules.value
    const parts = [group && `Group ${group.number}`, shared.value?.maze.value.title]
    return parts.filter(Boolean).join(' · ')
  })
}

/** Keeps the room's keys, title and picture among the recent rooms. Returns the function that stops. */
export function keepRoomRemembered(session: Session): () => void {
  const { room, key } = session.options
  const title = titleOf(session)
  const stopTitle = effect(() => {
    const refusal = session.connection.refusal.value
    const access = session.access.value
    if (refusal === 'deleted') return forgetRoom(room)
    if (refusal === 'unknown-room' || refusal === 'removed') return hideRoom(room)
    if (refusal === 'link-replaced' || refusal === 'wrong-key')
      return forgetKey(room, access?.keys[access.role] ?? key, refusal)
    // This tab's keys may be older than those that another has stored.
    if (access) rememberRoom(room, title.value, knownKeys(room) ?? access.keys)
  })
  const stopKeys = session.currentKeys.listen((keys) => {
    const refusal = session.access.peek()?.hostKeyRefusal
    const shown = knownKeys(room)?.host
    if (shown && refusal && !keys.host) forgetKey(room, shown, refusal)
    rememberRoom(room, title.peek(), keys)
    noteMainRoom(room, session.rules.peek().group?.mainRoom)
  })
  const stops = [stopTitle, stopKeys, keepListed(session), keepPictured(session)]
  return () => {
    for (const stop of stops) stop()
  }
}

/** Opening a removed room puts it back on the list. A new one gets there by an edit or a visitor. */
function keepListed({ options: { room }, shared, people }: Session): () => void {
  if (whyUnlisted(room) === 'removed') listRoom(room)
  const isTouched = computed(() => {
    const now = shared.value
    if (!now) return false
    void now.maze.value
    const hasVisitor = people.others.value.some(({ author }) => author !== now.author)
    return hasVisitor || now.unsavedCount.value > 0 || now.replica.savedClock > 0
  })
  return isTouched.subscribe((is) => is && whyUnlisted(room) === 'untouched' && listRoom(room))
}

/** The first change after a pause is pictured at once, since the page may be left right after it. */
function keepPictured(session: Session): () => void {
  const { room } = session.options
  const isResting = signal(false)
  const isListed = (): boolean => recentRooms().some(({ id, unlisted }) => id === room && !unlisted)
  const listing = signal(isListed())
  const stopWatching = watchRooms(() => {
    listing.value = isListed()
  })
  let pictured: Maze | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  const stopPicturing = effect(() => {
    const maze = session.shared.value?.maze.value
    if (!listing.value || isResting.value || !maze || maze === pictured) return
    pictured = maze
    storePicture(room, maze)
    isResting.value = true
    timer = setTimeout(() => {
      isResting.value = false
    }, PICTURE_MS)
  })
  return () => {
    stopWatching()
    stopPicturing()
    clearTimeout(timer)
  }
}
