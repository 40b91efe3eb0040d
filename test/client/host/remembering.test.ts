import { describe, expect, onTestFinished, test } from 'vitest'
import { knownKeys, rememberRoom, watchRooms } from '../../../client/storage/recent.ts'
import { keepRoomRemembered } from '../../../client/storage/remembering.ts'
import { randomId } from '../../../common/random-id.ts'
import { joinRoom, openSession, untilState } from '../../support/clients.ts'
import { relayTo } from '../../support/relay.ts'
import { BLANK, sharedServerInProcess } from '../../support/server.ts'

const REPLACE = { type: 'replace-link', role: 'host' }

/** A host's browser, whose tabs reach the server directly or through `relay`. */
async function hostsBrowser() {
  const server = await sharedServerInProcess()
  const [room, relay] = [await server.createRoom(BLANK), await relayTo(server)]
  const hostKey = () => knownKeys(room.id)?.host
  const browser = { secret: randomId(20), hostKey, timing: { retryMs: 50, silenceMs: 600_000 } }
  rememberRoom(room.id, '', room.keys)
  const openTab = async ({ origin }, role = 'edit') => {
    const tab = openSession({ ...room, origin }, { ...browser, role })
    onTestFinished(keepRoomRemembered(tab))
    await untilState(tab, 'live')
    return tab
  }
  /** Resolves with the new key, once the old one has stopped working. */
  const replaceIn = async (tab) => {
    await tab.request('host', REPLACE)
    await tab.request('settle', null)
    return tab.access.value.keys.host
  }
  return { room, relay, hostKey, openTab, replaceIn }
}

const nextWelcome = (tab) => new Promise((resolve) => tab.welcomes.listen(resolve))

describe('a replaced host key', () => {
  test.each([
    ['view', 'view'],
    ['edit', 'host'],
    ['host', 'host'],
  ])('is not erased by a tab on the %s link whose join showed the old one', async (link, role) => {
    const { room, relay, hostKey, openTab, replaceIn } = await hostsBrowser()
    const [main, late] = [await openTab(room), await openTab(relay, link)]
    relay.hold()
    late.connection.rejoin()
    const newKey = await replaceIn(main)
    const refusals = new Set()
    late.access.subscribe(({ hostKeyRefusal }) => refusals.add(hostKeyRefusal))
    relay.release()
    await untilState(late, 'live')
    expect([hostKey(), late.access.value.role, [...refusals]]).toEqual([newKey, role, [undefined]])
  })

  test('is not overwritten by a welcome that was written before it', async () => {
    const { room, relay, hostKey, openTab, replaceIn } = await hostsBrowser()
    const [main, late] = [await openTab(room), await openTab(relay)]
    relay.hold('down')
    late.connection.rejoin()
    await expect.poll(() => relay.waiting('down')).toBeGreaterThan(0)
    const newKey = await replaceIn(main)
    const stored = new Set()
    onTestFinished(watchRooms(() => stored.add(hostKey())))
    relay.release()
    await untilState(late, 'live')
    await late.request('settle', null)
    expect([...stored]).toEqual([newKey])
  })

  test('is stored before the server is shown it, if it first comes in a welcome', async () => {
    const { room, relay, hostKey, openTab } = await hostsBrowser()
    const [tab, witness] = [await openTab(relay), await joinRoom(room, { role: 'host' })]
    relay.deafen()
    void tab.request('host', REPLACE).catch(() => {})
    await untilState(witness, 'refused')
    tab.welcomes.listen(() => relay.deafen())
    const welcome = nextWelcome(tab)
    relay.cut()
    relay.mend()
    const { keys } = await welcome
    tab.close()
    expect(hostKey()).toBe(keys.host)
    expect((await openTab(room)).access.value.role).toBe('host')
  })
})

test('a host key that another browser has replaced is forgotten, and the others are kept', async () => {
  const { room, openTab } = await hostsBrowser()
  await (await joinRoom(room, { role: 'host' })).request('host', REPLACE)
  const tab = await openTab(room)
  const { edit, view } = room.keys
  expect(tab.access.value).toMatchObject({ role: 'edit', hostKeyRefusal: 'link-replaced' })
  expect(knownKeys(room.id)).toEqual({ edit, view })
})
