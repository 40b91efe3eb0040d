import { computed, effect } from '@preact/signals'
import type { Session } from '../../common/session/session.ts'
import { forgetKey, forgetRoom, hideRoom, knownKeys, rememberRoom } from './recent.ts'

/** Keeps the room's keys and title among the recent rooms. Returns the function that stops. */
export function keepRoomRemembered(session: Session): () => void {
  const { room, key } = session.options
  const title = computed(() => session.shared.value?.maze.value.title ?? '')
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
  })
  return () => {
    stopTitle()
    stopKeys()
  }
}
