// Sessions that share one browser's storage, in Node.

import { expect, onTestFinished } from 'vitest'
import { IndexedStore } from '../../client/storage/indexed-store.ts'
import { OfflineCopy } from '../../client/storage/offline-copy.ts'
import { packMaze } from '../../common/document/change.ts'
import { randomId } from '../../common/random-id.ts'
import { emptyIndexedDB } from './browser-storage.ts'
import { joinRoom, mazeOf, openSession, untilState } from './clients.ts'
import { dab } from './history.ts'
import { drawing, drawn } from './mazes.ts'
import { relayTo } from './relay.ts'
import { BLANK, serveInProcess, sharedServerInProcess } from './server.ts'

/** A room with its `host` in it, and a browser that reaches it through `relay`. */
export async function roomAndBrowser(serverOptions) {
  emptyIndexedDB()
  const server = await (serverOptions ? serveInProcess(serverOptions) : sharedServerInProcess())
  const [room, relay] = [await server.createRoom(BLANK), await relayTo(server)]
  const host = await joinRoom(room, { role: 'host' })
  const { edit, view } = room.keys
  const browser = { origin: relay.origin, secret: randomId(20), knownKeys: { edit, view } }
  /** A tab is a session, with its `store` and its `copy` attached. */
  const startTab = ({ store = new IndexedStore(room.id), ...options } = {}) => {
    const session = openSession(room, { ...browser, ...options })
    const copy = new OfflineCopy(session, store)
    onTestFinished(() => void copy.close())
    return Object.assign(session, { store, copy })
  }
  return {
    server,
    room,
    relay,
    host,
    startTab,
    /** Resolves when the tab shows a maze. */
    async openTab(options) {
      const tab = startTab(options)
      await expect.poll(() => tab.shared.value).not.toBeNull()
      return tab
    },
    async cut(...tabs) {
      relay.cut()
      for (const tab of tabs) await untilState(tab, 'offline')
    },
    storedWork: () => new IndexedStore(room.id).readUnsaved(),
  }
}

export async function closeTab(tab) {
  tab.close()
  await tab.copy.close()
}

/** Ada is offline, and has drawn one wall. */
export async function away(options) {
  const scene = await roomAndBrowser(options)
  const ada = await scene.openTab()
  await scene.cut(ada)
  draw(ada, dab(1, 0))
  return { ...scene, ada }
}

export const draw = (tab, ...changes) => tab.shared.value.edit(...changes)
export const replace = (text) => ({ type: 'replace', maze: packMaze(drawn(text)) })
export const rename = (title) => ({ type: 'rename', title })
export const untilShows = (tab, text) => expect.poll(() => drawing(mazeOf(tab))).toBe(text)
