import { effect, type ReadonlySignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { parseRoomLink } from '../../common/protocol/rules.ts'
import { Session } from '../../common/session/session.ts'
import type { SharedMaze } from '../../common/session/shared-maze.ts'
import { withEditor } from '../editor/components/context.tsx'
import { Editor, type Feature } from '../editor/editor.ts'
import { secretFor } from '../storage/forgotten.ts'
import { storedProfile } from '../storage/identity.ts'
import { IndexedStore } from '../storage/indexed-store.ts'
import { createRoom } from '../storage/links.ts'
import { takeHandover } from '../storage/moving.ts'
import { OfflineCopy } from '../storage/offline-copy.ts'
import { formerKeys, knownKeys } from '../storage/recent.ts'
import { keepRoomRemembered } from '../storage/remembering.ts'
import { watchOtherTabs } from '../storage/stored.ts'
import { keepOverReload } from '../storage/tab-state.ts'
import { fetchLateParts } from '../widgets/late-part.tsx'
import { keepTabInStep } from './browser-tab.ts'
import { type Forgetting, ForgottenPage, obeyForgetting } from './forgetting.tsx'
import { MessagePage, REFUSALS } from './message-page.tsx'
import { RoomPage } from './room-page.tsx'
import { saving } from './saving/index.tsx'
import { Opening } from './saving/progress.tsx'
import { RefusalPage } from './saving/refusal-page.tsx'

/** Leaves the network to the room's opening, which a whole class does at once. */
const PREFETCH_DELAY_MS = 2000

/** Joins the room that the address names, or makes one, and returns what the page shows. */
export async function openPage(features: readonly Feature[]): Promise<JSX.Element> {
  const notice = takeHandover()
  let link = location.href
  try {
    if (location.pathname === '/') link = await createRoom()
  } catch (error) {
    return <MessagePage title="No room could be made" text={(error as Error).message} />
  }
  const address = parseRoomLink(link)
  if (!address)
    return <MessagePage title="There is no such page" text="The link may be mistyped." />
  watchOtherTabs()
  const session = new Session({
    ...address,
    hostKey: () => knownKeys(address.room)?.host,
    secret: secretFor(address.room),
    profile: storedProfile.read(),
    knownKeys: knownKeys(address.room),
    formerKeys: formerKeys(address.room),
  })
  const copy = new OfflineCopy(session, new IndexedStore(address.room))
  const stops = [keepRoomRemembered(session), keepTabInStep(session, copy)]
  const forgetting = obeyForgetting(session, copy)
  forgetting.subscribe((is) => {
    if (is) for (const stop of stops) stop()
  })
  return (
    <App
      session={session}
      copy={copy}
      features={features}
      forgetting={forgetting}
      notice={notice}
    />
  )
}

interface AppProps {
  readonly session: Session
  readonly copy: OfflineCopy
  readonly features: readonly Feature[]
  readonly forgetting: ReadonlySignal<Forgetting | null>
  /** Why the last page has moved here. */
  readonly notice?: string
}

function App(props: AppProps): JSX.Element {
  const { session, copy } = props
  const shared = session.shared.value
  // Unpacking a large maze and laying out the page would be a long pause if they shared a task.
  const [ready, setReady] = useState<SharedMaze | null>(null)
  useLayoutEffect(() => {
    const timer = setTimeout(setReady, 0, shared)
    return () => clearTimeout(timer)
  }, [shared])
  const refusal = session.connection.refusal.value
  const forgetting = props.forgetting.value
  if (forgetting) return <ForgottenPage session={session} copy={copy} {...forgetting} />
  if (refusal) return <RefusalPage session={session} copy={copy} reason={refusal} />
  if (shared && shared === ready) return <Room key={shared} {...props} shared={shared} />
  if (shared) return <Opening connection={session.connection} />
  const state = session.connection.state.value
  if (state === 'unavailable') return <MessagePage {...REFUSALS.unavailable} />
  if (state === 'offline')
    return <MessagePage title="The server cannot be reached" text="This page keeps trying." />
  return <Opening connection={session.connection} />
}

/** Has an editor for as long as it is rendered. */
function Room(props: AppProps & { shared: SharedMaze }): JSX.Element {
  const { session, copy, shared, features, notice } = props
  const [{ editor, Page }] = useState(() => {
    const editor = new Editor(session, shared, [saving(session, copy), ...features])
    editor.lifetime.add(effect(() => prefetchSoon(editor)))
    editor.lifetime.add(keepOverReload('isProjecting', editor.layout.isProjecting))
    if (notice) editor.notices.hint(notice)
    return { editor, Page: withEditor(editor, RoomPage) }
  })
  useLayoutEffect(() => () => editor.dispose(), [editor])
  return <Page />
}

const WORK = ['pointerdown', 'keydown']

/** Not while offline: a browser remembers a failed import, even once the server is back. */
function prefetchSoon({ session, extensions }: Editor): (() => void) | undefined {
  if (session.connection.state.value === 'offline') return undefined
  const features = session.canEdit.value ? extensions.peek() : []
  const prefetch = (): unknown =>
    Promise.allSettled([fetchLateParts(), ...features.map((one) => one.prefetch?.())])
  const timer = setTimeout(prefetch, PREFETCH_DELAY_MS)
  // Whoever is already at work may soon want a tab, or to print.
  for (const type of WORK) addEventListener(type, fetchLateParts, { once: true })
  return () => {
    clearTimeout(timer)
    for (const type of WORK) removeEventListener(type, fetchLateParts)
  }
}
