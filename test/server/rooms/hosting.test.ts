import { describe, expect, test } from 'vitest'
import { OPEN_RULES } from '../../../common/protocol/rules.ts'
import { connectSocket, joinRequest } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { emptyFile, serve, sharedServer, sharedServerInProcess } from '../../support/server.ts'
import { joinClient } from '../../support/test-client.ts'

const VIEW = { x: 1, y: 0, width: 2, height: 2 }

async function classroom(start = sharedServer) {
  const server = await start()
  const room = await server.createRoom(emptyFile(5, 2))
  const host = await joinClient(room, { role: 'host', name: 'Teacher' })
  const editor = await joinClient(room, { role: 'edit', name: 'Ada' })
  const viewer = await joinClient(room, { role: 'view', name: 'Bo' })
  const saved = async () => drawing(await server.exportMaze(room))
  return { server, room, host, editor, viewer, saved }
}

async function expectRefused(who, action, reason) {
  who.draw(action)
  expect(await who.objection()).toEqual([reason])
  await expect.poll(() => who.isSaved).toBe(true)
}

async function expectDismissed(who, reason) {
  await expect.poll(() => [who.dismissals, who.socket.connected]).toEqual([[reason], false])
}

test('a frozen room takes edits from the host alone until it thaws, also after a restart', async () => {
  const { server, host, editor, saved } = await classroom()
  await host.command('freeze')
  await expect.poll(() => editor.rules.frozen).toBe(true)
  await expectRefused(editor, dab(1, 0), 'frozen')
  await host.save(dab(2, 0))

  await server.restart()
  await Promise.all([host.connect(), editor.connect()])
  await expectRefused(editor, dab(1, 0), 'frozen')
  await host.command('thaw')
  await editor.save(dab(3, 0))
  expect(await saved()).toBe('S.##. ....G')
})

test("a freeze does not wait for another's long backlog", async () => {
  // In one process, the server cannot run ahead while the host waits for the processor.
  const { host, editor } = await classroom(sharedServerInProcess)
  editor.disconnect()
  for (let made = 0; made < 15_000; made++) editor.draw(dab(1, 0))
  await editor.connect()
  await new Promise((resolve) => host.session.frames.listen(({ update }) => update && resolve()))
  await host.command('freeze')
  expect(await editor.objection()).toEqual(['frozen'])
})

test('the pen lets even a viewer draw in a frozen room, until it is taken back', async () => {
  const { server, host, viewer, saved } = await classroom()
  await host.command('freeze')
  await host.command('give-pen', { author: viewer.author })
  await viewer.save(dab(1, 0))

  await server.restart()
  await Promise.all([host.connect(), viewer.connect()])
  expect(viewer.rules).toEqual({ ...OPEN_RULES, frozen: true, pens: [viewer.author] })
  await viewer.save(dab(2, 0))
  await host.command('take-pen', { author: viewer.author })
  await expectRefused(viewer, dab(3, 0), 'forbidden')
  expect(await saved()).toBe('S##.. ....G')
})

test('the host brings everyone to a view', async () => {
  const { host, viewer } = await classroom()
  await host.command('summon', { view: VIEW })
  await expect
    .poll(() => viewer.frames.find(({ summons }) => summons)?.summons)
    .toEqual({ person: host.welcome.you, view: VIEW })
})

test('a removed person loses every connection and the pen, and stays out until readmitted', async () => {
  const { server, room, host, editor, viewer } = await classroom()
  const otherTab = await joinClient(room, { ...editor.options, role: 'view' })
  await host.command('give-pen', { author: editor.author })
  await host.command('remove', { author: editor.author })
  await expectDismissed(editor, 'removed')
  await expectDismissed(otherTab, 'removed')
  expect([viewer.socket.connected, host.rules.pens]).toEqual([true, []])

  await server.restart()
  await Promise.all([host.connect(), viewer.connect()])
  await expect(joinClient(room, editor.options)).rejects.toThrow('Refused: removed')
  expect(await host.history()).toMatchObject({
    removed: [editor.author],
    authors: [{ author: editor.author, name: 'Ada' }],
  })
  expect((await viewer.history()).removed).toEqual([])
  await host.command('readmit', { author: editor.author })
  expect((await joinClient(room, editor.options)).author).toBe(editor.author)
})

test('the host cannot remove itself, nor give the pen to a stranger', async () => {
  const { host } = await classroom()
  expect([
    await host.ask('host', { type: 'remove', author: host.author }),
    await host.ask('host', { type: 'give-pen', author: 'nobody' }),
    await host.ask('host', { type: 'replace-link', role: 'owner' }),
  ]).toEqual([{ failure: 'forbidden' }, { failure: 'not-found' }, { failure: 'malformed' }])
})

test('replacing the edit link ends its connections, and only the host learns the new one', async () => {
  const { server, room, host, editor, viewer } = await classroom()
  await host.command('replace-link', { role: 'edit' })
  await expectDismissed(editor, 'link-replaced')
  expect(host.keys.edit).not.toBe(room.keys.edit)
  expect(viewer.keys).toEqual({ view: room.keys.view })

  await server.restart()
  await expect(joinClient(room, editor.options)).rejects.toThrow('Refused: link-replaced')
  await expect(server.exportFile(room, 'json', room.keys.edit)).rejects.toThrow(/403.*replaced/)
  expect((await joinClient(room, { key: host.keys.edit })).welcome.role).toBe('edit')
})

test('replacing the view link tells editors the new one, and not the host key', async () => {
  const { room, host, editor, viewer } = await classroom()
  await host.command('replace-link', { role: 'view' })
  await expectDismissed(viewer, 'link-replaced')
  expect(host.keys.view).not.toBe(room.keys.view)
  await expect.poll(() => editor.keys).toEqual({ edit: room.keys.edit, view: host.keys.view })
})

test('a deleted room tells everyone, and is gone for good', async () => {
  const { server, room, host, editor } = await classroom()
  await editor.save(dab(1, 0))
  await host.command('delete-room')
  await expectDismissed(editor, 'deleted')
  await expectDismissed(host, 'deleted')
  await expect(server.exportMaze(room)).rejects.toThrow('404')
  await server.restart()
  await expect(joinClient(room, host.options)).rejects.toThrow('Refused: unknown-room')
})

describe('keys', () => {
  const commandsAbout = (author) => [
    ...['freeze', 'thaw', 'delete-room'].map((type) => ({ type })),
    ...['give-pen', 'take-pen', 'remove', 'readmit'].map((type) => ({ type, author })),
    { type: 'summon', view: VIEW },
    ...['view', 'host'].map((role) => ({ type: 'replace-link', role })),
  ]

  test('neither an edit key, a view key, the pen nor a socket with no key can act as host', async () => {
    const { room, host, editor, viewer, saved } = await classroom()
    await host.save(dab(1, 0))
    await host.command('give-pen', { author: viewer.author })
    const stranger = await connectSocket(room)
    await stranger.join({ key: 'wrong' })
    for (const { socket } of [editor, viewer, stranger]) {
      for (const command of commandsAbout(editor.author)) {
        expect(await socket.emitWithAck('host', command)).toEqual({ failure: 'forbidden' })
      }
    }
    for (const who of [editor, viewer]) {
      await expectRefused(who, { type: 'revert', author: host.author }, 'forbidden')
    }
    expect([await saved(), viewer.rules]).toEqual([
      'S#... ....G',
      { ...OPEN_RULES, pens: [viewer.author] },
    ])
  })

  test('a view key changes nothing, even in the browser of the host', async () => {
    const { server, room, host, saved } = await classroom()
    await host.save(dab(1, 0))
    await host.ask('version', { type: 'name', name: 'Mine' })
    const before = await host.history()
    const viewer = await joinClient(room, { ...host.options, role: 'view' })
    await expectRefused(viewer, dab(2, 0), 'forbidden')
    for (const command of [
      { type: 'name', name: 'Theirs' },
      { type: 'remove', id: before.versions[0].id },
    ]) {
      expect(await viewer.ask('version', command)).toEqual({ failure: 'forbidden' })
    }
    for (const method of ['POST', 'PUT', 'PATCH', 'DELETE']) {
      const headers = { Authorization: `Bearer ${room.keys.view}` }
      for (const path of [`/api/rooms/${room.id}`, `/api/rooms/${room.id}/maze`]) {
        expect((await server.request(path, { method, headers })).status).toBe(404)
      }
    }
    expect([await saved(), await host.history()]).toEqual(['S#... ....G', before])
  })

  test('no key opens another room, and none is written to the log', async () => {
    const { server, room, host } = await classroom(serve)
    const other = await server.createRoom()
    for (const key of Object.values(room.keys)) {
      await expect(joinClient(other, { key })).rejects.toThrow('wrong-key')
      await expect(server.exportFile(other, 'json', key)).rejects.toThrow('403')
    }
    expect(await host.ask('join', joinRequest(other, { role: 'host' }))).toMatchObject({
      reason: 'malformed',
    })
    await server.kill('SIGTERM')
    for (const key of Object.values(room.keys)) {
      expect(server.output.stdout + server.output.stderr).not.toContain(key)
    }
  })
})
