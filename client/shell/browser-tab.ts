import { computed, effect } from '@preact/signals'
import type { Session } from '../../common/session/session.ts'
import { storedProfile } from '../storage/identity.ts'
import { everydayLink } from '../storage/links.ts'
import type { OfflineCopy } from '../storage/offline-copy.ts'
import { forgetKey, forgetRoom, hideRoom, knownKeys, rememberRoom } from '../storage/recent.ts'

/**
 * Keeps the address bar, the tab's title and the list of recent rooms true to the room, and the
 * person's name the same in all their tabs. Returns the function that stops it writing.
 */
export function keepTabInStep(session: Session, copy: OfflineCopy): () => void {
  const { room, key } = session.options
  const title = computed(() => session.shared.value?.maze.value.title ?? '')
  const stop = effect(() => {
    const refusal = session.connection.refusal.value
    const access = session.access.value
    if (refusal === 'deleted') return forgetRoom(room)
    if (refusal === 'unknown-room' || refusal === 'removed') return hideRoom(room)
    if (refusal === 'link-replaced' || refusal === 'wrong-key')
      return forgetKey(room, access?.keys[access.role] ?? key, refusal)
    if (!access) return
    const { keys } = access
    // Without a connection this tab's keys may be older than those that another has stored.
    rememberRoom(room, title.value, (!session.connection.isLive && knownKeys(room)) || keys)
    history.replaceState(null, '', everydayLink(room, keys))
    document.title = title.value ? `${title.value} · Mazeroom` : 'Mazeroom'
  })
  session.welcomes.listen(({ hostKeyRefusal, keys }) => {
    const dead = knownKeys(room)?.host
    if (dead && hostKeyRefusal && !keys.host) forgetKey(room, dead, hostKeyRefusal)
  })
  storedProfile.watch(() => {
    const [stored, shown] = [storedProfile.read(), session.profile.peek()]
    const colour = stored.colour ?? shown.colour
    if (stored.name !== shown.name || colour !== shown.colour)
      session.setProfile({ name: stored.name, colour })
  })
  // Another key typed into the address bar changes only the fragment, which loads nothing.
  addEventListener('hashchange', () => location.reload())
  addEventListener('beforeunload', (event) => {
    if (!copy.isSafe) event.preventDefault()
  })
  // A phone may end a hidden tab without another word.
  document.addEventListener('visibilitychange', () => copy.flush())
  return stop
}
