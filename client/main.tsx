import './styles/index.css'
import { type JSX, render } from 'preact'
import { Session } from '../common/session/session.ts'
import { until } from '../common/session/until.ts'
import { prefetchWorkers } from './features/offline/prefetch.ts'
import { keepTabInStep } from './rooms/browser-tab.ts'
import { storedProfile, storedSecret } from './rooms/identity.ts'
import { createRoom, parseRoomLink } from './rooms/links.ts'
import { knownKeys, strongestKey } from './rooms/recent.ts'
import { App } from './shell/app.tsx'
import { MessagePage } from './shell/message-page.tsx'
import { IndexedStore } from './storage/indexed-store.ts'
import { OfflineCopy } from './storage/offline-copy.ts'

async function openPage(): Promise<JSX.Element> {
  const address = parseRoomLink(location.pathname === '/' ? await createRoom() : location.href)
  if (!address)
    return <MessagePage title="There is no such page" text="The link may be mistyped." />
  const session = new Session({
    origin: location.origin,
    room: address.room,
    key: strongestKey(address.room, address.key),
    secret: storedSecret.read(),
    profile: storedProfile.read(),
    knownKeys: knownKeys(address.room),
  })
  const copy = new OfflineCopy(session, new IndexedStore(address.room))
  keepTabInStep(session, copy)
  void until(() => session.canEdit.value).then(prefetchWorkers)
  return <App session={session} copy={copy} />
}

void openPage()
  .catch((error: Error) => <MessagePage title="No room could be made" text={error.message} />)
  .then((page) => render(page, document.body))
