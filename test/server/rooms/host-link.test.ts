import { describe, expect, test } from 'vitest'
import { connectSocket, untilState } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { relayTo } from '../../support/relay.ts'
import { BLANK, serve, sharedServerInProcess } from '../../support/server.ts'
import { joinClient } from '../../support/test-client.ts'

async function hostedRoom(start = sharedServerInProcess) {
  const server = await start()
  const room = await server.createRoom(BLANK)
  return { server, room, host: await joinClient(room, { role: 'host' }) }
}

const roleWith = async (room, options) => (await joinClient(room, options)).welcome.role

const opensRoom = (room, options) =>
  joinClient(room, options).then(
    () => true,
    () => false,
  )

describe('replacing the host link', () => {
  test('keeps every tab of the asker’s browser, and dismisses other holders', async () => {
    const { server, room, host } = await hostedRoom(serve)
    const otherTab = await joinClient(room, host.options)
    const otherBrowser = await joinClient(room, { role: 'host' })
    const editor = await joinClient(room)
    await host.command('replace-link', { role: 'host' })
    await expect.poll(() => otherBrowser.dismissals).toEqual(['link-replaced'])
    await otherTab.command('freeze')
    expect(host.keys).toEqual({ ...room.keys, host: otherTab.keys.host })
    expect(host.keys.host).not.toBe(room.keys.host)
    expect(otherBrowser.keys).toEqual(room.keys)
    expect([editor.keys.host, editor.dismissals]).toEqual([undefined, []])

    await server.restart()
    await expect(joinClient(room, otherBrowser.options)).rejects.toThrow('link-replaced')
    await expect(server.exportFile(room, 'json', room.keys.host)).rejects.toThrow(/403.*replaced/)
    expect(await roleWith(room, { key: host.keys.host })).toBe('host')
  })

  test('keeps the asker the host even if the new key never reached them', async () => {
    const { server, room, host: witness } = await hostedRoom()
    const relay = await relayTo(server)
    const host = await joinClient({ ...room, origin: relay.origin }, { role: 'host' })
    relay.deafen()
    void host.ask('host', { type: 'replace-link', role: 'host' }).catch(() => {})
    await untilState(witness.session, 'refused')
    relay.cut()
    const { role, keys } = await host.connect(room)
    expect([role, keys.host === room.keys.host]).toEqual(['host', false])
    await expect.poll(() => opensRoom(room, host.options)).toBe(false)
  })

  test('the old key stops working in the asker’s browser too, whose sleeping tab goes on with the new', async () => {
    const { room, host } = await hostedRoom()
    const asleep = await joinClient(room, { ...host.options, hostKey: () => host.keys.host })
    asleep.disconnect()
    await host.command('replace-link', { role: 'host' })
    await expect.poll(() => opensRoom(room, host.options)).toBe(false)
    expect((await asleep.connect()).role).toBe('host')
  })

  test('old keys stop working for a browser that never used the new one, when another replaces it', async () => {
    const { room, host } = await hostedRoom()
    const first = await connectSocket(room)
    await first.join(host.options)
    host.disconnect()
    await first.socket.emitWithAck('host', { type: 'replace-link', role: 'host' })
    const { keys } = await first.join(host.options)
    await (await joinClient(room, { key: keys.host })).command('replace-link', { role: 'host' })
    await expect(joinClient(room, host.options)).rejects.toThrow('link-replaced')
  })
})

test('a remembered host key lifts an edit link, and only while it works', async () => {
  const { room, host } = await hostedRoom()
  const hostKey = () => room.keys.host
  await host.command('replace-link', { role: 'edit' })
  const { edit, view } = host.keys
  expect(await roleWith(room, { key: edit, hostKey })).toBe('host')
  expect(await roleWith(room, { key: view, hostKey })).toBe('view')
  expect(await roleWith(room, { key: edit, hostKey: () => edit })).toBe('edit')
  await expect(joinClient(room, { key: 'mistyped', hostKey })).rejects.toThrow('wrong-key')
  await host.command('replace-link', { role: 'host' })
  const welcomeWith = async (hostKey) => (await joinClient(room, { key: edit, hostKey })).welcome
  expect(await welcomeWith(hostKey)).toMatchObject({
    role: 'edit',
    hostKeyRefusal: 'link-replaced',
  })
  expect(await welcomeWith(() => 'unknown')).toMatchObject({
    role: 'edit',
    hostKeyRefusal: 'wrong-key',
  })
})

describe('a host’s other browser', () => {
  async function withLaptopGone(start) {
    const place = await hostedRoom(start)
    const laptop = await joinClient(place.room, { role: 'host' })
    await laptop.save(dab(1, 0))
    laptop.disconnect()
    await expect.poll(() => place.host.session.people.others.value).toEqual([])
    const remove = () => place.host.ask('host', { type: 'remove', author: laptop.author })
    return { ...place, laptop, remove }
  }

  test('is known as one after it has left, to hosts only, and cannot be removed', async () => {
    const { server, room, host, laptop, remove } = await withLaptopGone(serve)
    await server.restart()
    await host.connect()
    expect((await host.history()).hosts).toEqual([laptop.author])
    expect((await (await joinClient(room)).history()).hosts).toEqual([])
    expect(await remove()).toEqual({ failure: 'forbidden' })
  })

  test('is also known if it drew before it had the host link', async () => {
    const { room, host } = await hostedRoom()
    const laptop = await joinClient(room)
    await laptop.save(dab(1, 0))
    await joinClient(room, { ...laptop.options, role: 'host' })
    expect((await host.history()).hosts).toEqual([laptop.author])
  })

  test('can be removed once the host link has been replaced', async () => {
    const { host, remove } = await withLaptopGone()
    await host.command('replace-link', { role: 'host' })
    expect(await remove()).toEqual({ value: null })
  })

  test('can be removed when somebody uses it without the host key', async () => {
    const { room, laptop, remove } = await withLaptopGone()
    await joinClient(room, { ...laptop.options, role: 'edit' })
    expect(await remove()).toEqual({ value: null })
  })
})
