import { effect } from '@preact/signals'
import type { Session } from '../../common/session/session.ts'
import { storedProfile } from '../storage/identity.ts'
import { everydayLink } from '../storage/links.ts'
import { isMoving } from '../storage/moving.ts'
import type { OfflineCopy } from '../storage/offline-copy.ts'
import { titleOf } from '../storage/remembering.ts'

/**
 * Keeps the address bar and the tab's title true to the room, and the person's name the same in
 * all their tabs. Returns the function that stops it writing.
 */
export function keepTabInStep(session: Session, copy: OfflineCopy): () => void {
  const title = titleOf(session)
  const stop = effect(() => {
    const access = session.access.value
    if (!access || session.connection.refusal.value || isMoving()) return
    history.replaceState(history.state, '', everydayLink(session.options.room, access.keys))
    document.title = title.value ? `${title.value} · Mazeroom` : 'Mazeroom'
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
