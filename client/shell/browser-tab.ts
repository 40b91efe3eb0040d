import { computed, effect } from '@preact/signals'
import type { Session } from '../../common/session/session.ts'
import { everydayLink } from '../storage/links.ts'
import type { OfflineCopy } from '../storage/offline-copy.ts'
import { forgetKey, forgetRoom, hideRoom, rememberRoom } from '../storage/recent.ts'

/** Keeps the address bar, the tab's title and the list of recent rooms true to the room. */
export function keepTabInStep(session: Session, copy: OfflineCopy): void {
  const { room, key } = session.options
  const title = computed(() => session.shared.value?.maze.value.title ?? '')
  effect(() => {
    const refusal = session.connection.refusal.value
    if (refusal === 'deleted') return forgetRoom(room)
    if (refusal === 'unknown-room' || refusal === 'removed') return hideRoom(room)
    if (refusal === 'link-replaced' || refusal === 'wrong-key') return forgetKey(room, key)
    const keys = session.access.value?.keys
    if (!keys) return
    rememberRoom(room, title.value, keys)
    history.replaceState(null, '', everydayLink(room, keys))
    document.title = title.value ? `${title.value} · Mazeroom` : 'Mazeroom'
  })
  // Another key typed into the address bar changes only the fragment, which loads nothing.
  addEventListener('hashchange', () => location.reload())
  addEventListener('beforeunload', (event) => {
    if (!copy.isSafe) event.preventDefault()
  })
  // A phone may end a hidden tab without another word.
  document.addEventListener('visibilitychange', () => copy.flush())
}
