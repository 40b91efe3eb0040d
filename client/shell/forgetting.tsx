import { type ReadonlySignal, signal } from '@preact/signals'
import type { JSX } from 'preact'
import type { Session } from '../../common/session/session.ts'
import { whenForgotten } from '../storage/forgotten.ts'
import { IndexedStore } from '../storage/indexed-store.ts'
import type { OfflineCopy } from '../storage/offline-copy.ts'
import { knownKeys, withRelatedRooms } from '../storage/recent.ts'
import { MessagePage } from './message-page.tsx'
import { KeptDraft, KeptMaze } from './saving/kept-maze.tsx'

export interface Forgetting {
  readonly stage: 'erasing' | 'erased' | 'failed'
  /** Whether this tab had work that it could not store, and that the tab which asked could not see. */
  readonly hasUnseenWork: boolean
}

/** Null until some tab forgets the room. This one then leaves the room, and erases its offline copy. */
export function obeyForgetting(
  session: Session,
  copy: OfflineCopy,
): ReadonlySignal<Forgetting | null> {
  const { room } = session.options
  const forgetting = signal<Forgetting | null>(null)
  whenForgotten(room, async () => {
    const hasUnseenWork = !copy.isSafe
    // The tab that has asked still knows them at this point.
    const rooms = withRelatedRooms(room)
    forgetting.value = { stage: 'erasing', hasUnseenWork }
    session.close()
    history.replaceState(null, '', location.pathname)
    document.title = 'Mazeroom'
    await copy.close()
    const stages = await Promise.all(rooms.map(erase))
    forgetting.value = { stage: stages.includes('failed') ? 'failed' : 'erased', hasUnseenWork }
  })
  return forgetting
}

async function erase(room: string): Promise<Forgetting['stage']> {
  // This tab was asleep, and the room has been opened again since.
  if (knownKeys(room)) return 'erased'
  const store = new IndexedStore(room)
  try {
    await store.erase()
    await store.close()
    return 'erased'
  } catch {
    return 'failed'
  }
}

const TEXTS: Readonly<Record<Forgetting['stage'], string>> = {
  erasing: 'Its keys are gone, and its offline copy is being erased.',
  erased: 'Its keys and its offline copy are gone. The room itself is unchanged.',
  failed:
    'Its keys are gone. The browser did not let Mazeroom erase an offline copy, so clear this site’s data to be sure that none is left.',
}

interface Props extends Forgetting {
  readonly session: Session
  readonly copy: OfflineCopy
}

export function ForgottenPage({ session, copy, stage, hasUnseenWork }: Props): JSX.Element {
  const shared = session.localMaze.value
  const [draft] = session.drafts.value
  const kept = shared?.unsavedCount.value ? (
    <KeptMaze maze={shared.maze.value} copy={copy} onDiscard={() => session.abandon()} />
  ) : (
    draft && <KeptDraft key={draft.id} session={session} copy={copy} draft={draft} />
  )
  return (
    <MessagePage title="This browser has forgotten the room" text={TEXTS[stage]} isFinal>
      {hasUnseenWork && kept && (
        <section class="rescue stack">
          <p>This tab still has work that was not saved. It is lost when you close the tab.</p>
          {kept}
        </section>
      )}
    </MessagePage>
  )
}
