import { describe, expect, test, vi } from 'vitest'
import { dab, shortEpochs } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { emptyFile, serveInProcess } from '../../support/server.ts'
import { joinClient } from '../../support/test-client.ts'

async function classroom(options = {}) {
  const server = await serveInProcess(options)
  const room = await server.createRoom(emptyFile(6, 2))
  const host = await joinClient(room, { role: 'host', name: 'Teacher' })
  const ada = await joinClient(room, { name: 'Ada' })
  return { server, room, host, ada }
}

/** Stops the server, and joins the room on another that has the same storage. */
async function reopen(server, room, options) {
  await server.close()
  const { origin } = await serveInProcess({ data: server.data })
  return joinClient({ ...room, origin }, options)
}

const renames = (count) => Array.from({ length: count }, () => ({ type: 'rename', title: 'x' }))

describe('a revert', () => {
  test.each([
    ['within an epoch', undefined],
    ['across epochs', shortEpochs(2)],
    ['across epochs with a tail', shortEpochs(3, 3)],
  ])('%s removes one absent person’s work alone, and can be undone', async (_name, budget) => {
    const { room, host, ada } = await classroom({ budget })
    const vandal = await joinClient(room, { name: 'Eve' })
    await ada.save(dab(1, 0, 2))
    await vandal.sees('S2.... .....G')
    await vandal.save(dab(1, 0), dab(2, 0), dab(3, 0))
    vandal.disconnect()
    await ada.sees('S###.. .....G')
    await ada.save(dab(3, 0, 3), ...renames(4))

    const { authors } = await host.history()
    expect(authors.map(({ name }) => name)).toEqual(['Ada', 'Eve'])
    await host.save({ type: 'revert', author: authors[1].author })
    await ada.sees('S2.3.. .....G')

    await vandal.connect()
    await vandal.save(dab(4, 0))
    await ada.save(...renames(2))
    await ada.sees('S2.3#. .....G')
    host.shared.undo()
    await ada.sees('S##3#. .....G')
    host.shared.redo()
    await ada.sees('S2.3#. .....G')
  })

  test.each([
    ['within an epoch', undefined],
    ['across epochs', shortEpochs(1)],
  ])('%s is one undo step, however often it is repeated', async (_name, budget) => {
    const { host, ada } = await classroom({ budget })
    await ada.save(dab(1, 0), dab(2, 0))
    await host.sees('S##... .....G')
    host.shared.revert(ada.author)
    await ada.sees('S..... .....G')
    await host.sees('S..... .....G')
    host.shared.revert(ada.author)
    await host.saved()
    host.shared.undo()
    await ada.sees('S##... .....G')
  })

  test.each([
    ['as the host watches', undefined, false],
    ['while the host is away, in an epoch that has closed', shortEpochs(1), true],
  ])('is made again if they have drawn since, %s', async (_name, budget, isAway) => {
    const { host, ada } = await classroom({ budget })
    await ada.save(dab(1, 0))
    await host.sees('S#.... .....G')
    host.shared.revert(ada.author)
    await ada.sees('S..... .....G')
    await host.saved()
    if (isAway) host.disconnect()
    await ada.save(dab(2, 0), dab(3, 0))
    if (isAway) await host.connect()
    await host.sees('S.##.. .....G')
    host.shared.revert(ada.author)
    await ada.sees('S..... .....G')
  })

  test('or an undo past the retention is refused by name, and the edits around it are saved', async () => {
    const { host, ada } = await classroom({ budget: shortEpochs(2), limits: { retentionBytes: 1 } })
    await ada.save(dab(1, 0))
    await host.save(...renames(3))
    await host.sees('S#.... .....G')

    host.draw({ type: 'revert', author: ada.author })
    expect(await host.objection()).toEqual(['too-old', { tab: host.tab, n: 4 }])
    ada.shared.undo()
    ada.draw(dab(2, 0))
    expect(await ada.objection()).toEqual(['too-old', { tab: ada.tab, n: 2 }])
    await ada.saved()
    await host.sees('S##... .....G')
  })
})

test('a viewer replays the room from its beginning, and nobody else is sent anything', async () => {
  const { room, ada } = await classroom({ budget: shortEpochs(1) })
  await ada.save(dab(1, 0), dab(2, 0), dab(3, 0))
  const viewer = await joinClient(room, { role: 'view' })
  await ada.history()
  const before = [ada.frames.length, ada.welcome]

  const timeline = await viewer.timeline()
  const rows = []
  for (let position = timeline.length; position >= 0; position--) {
    rows.push(drawing((await timeline.seek(position)).maze).slice(0, 6))
  }
  expect(rows).toEqual(['S###..', 'S##...', 'S#....', 'S.....'])
  expect(await viewer.ask('epoch', 2)).toEqual({ failure: 'not-found' })
  await ada.history()
  expect([ada.frames.length, ada.welcome]).toEqual(before)
})

test('edits are saved while a closed epoch is being read', async () => {
  const { server, room, host, ada } = await classroom({ budget: shortEpochs(1) })
  await ada.save(dab(1, 0), dab(2, 0))
  await expect.poll(async () => (await host.history()).epochs).toHaveLength(2)
  const bytes = await server.store.readArchive(room.id, 0)
  let finishReading = null
  vi.spyOn(server.store, 'readArchive').mockImplementationOnce(
    () =>
      new Promise((resolve) => {
        finishReading = resolve
      }),
  )
  const answer = host.ask('epoch', 0)
  await expect.poll(() => finishReading).not.toBeNull()

  await ada.save(dab(3, 0)).finally(() => finishReading(bytes))
  expect(new Uint8Array((await answer).value)).toEqual(bytes)
})

test('reads of epochs that overlap are held to the rate', async () => {
  const limits = { historyBytes: { burst: 1, perSecond: 0 } }
  const { host, ada } = await classroom({ budget: shortEpochs(1), limits })
  await ada.save(dab(1, 0), dab(2, 0))
  await expect.poll(async () => (await host.history()).epochs).toHaveLength(2)
  const answers = await Promise.all([host.ask('epoch', 0), host.ask('epoch', 0)])
  expect(answers.map(({ failure }) => failure)).toEqual([undefined, 'too-fast'])
})

test('authors are kept with their last name and colour, and onlookers are not', async () => {
  const { server, room, ada } = await classroom()
  await ada.save(dab(1, 0))
  ada.socket.emit('profile', { name: "<b>Ada's</b>", colour: 7 })
  await ada.history()
  const later = await reopen(server, room, { role: 'view' })
  expect((await later.history()).authors).toEqual([
    { author: ada.author, name: "<b>Ada's</b>", colour: 7 },
  ])
})

describe('a version', () => {
  const name = (who, text, instant) => who.ask('version', { type: 'name', name: text, instant })

  test('keeps its maze through undo, late edits and a restart', async () => {
    const { server, room, host, ada } = await classroom()
    // The host's next edit is made without having heard of Ada's, and so would be ordered earlier.
    host.socket.off('frame')
    await ada.save(dab(1, 0), dab(2, 0))
    await name(ada, 'Two walls')
    host.draw(dab(3, 0))
    await ada.sees('S###.. .....G')
    ada.shared.undo()
    await ada.saved()
    await name(ada, 'First wall', (await (await ada.timeline()).seek(1)).instant)

    const later = await reopen(server, room, { role: 'view' })
    const timeline = await later.timeline()
    const shown = []
    for (const { name, instant } of (await later.history()).versions) {
      shown.push(`${name}: ${drawing((await timeline.visit(instant)).maze)}`)
    }
    expect(shown).toEqual(['Two walls: S##... .....G', 'First wall: S#.... .....G'])
  })

  test('is removed by its author or the host, and by nobody else', async () => {
    const { room, host, ada } = await classroom()
    await name(ada, 'One')
    const [one, two] = (await name(ada, 'Two')).value
    const remove = (who, { id }) => who.ask('version', { type: 'remove', id })
    expect(await remove(await joinClient(room), one)).toEqual({ failure: 'forbidden' })
    expect(await remove(ada, one)).toEqual({ value: [two] })
    expect(await remove(host, two)).toEqual({ value: [] })
    expect(await remove(host, two)).toEqual({ failure: 'not-found' })
  })

  test('needs a name, an instant that has been, the right to edit, and a free place', async () => {
    const { host, ada } = await classroom({ limits: { versions: 3, versionsAnAuthor: 1 } })
    const failures = async (...answers) => (await Promise.all(answers)).map((one) => one.failure)
    expect(
      await failures(name(ada, ' '), name(ada, 'Soon', { epoch: 0, clock: 1, lane: 1 })),
    ).toEqual(['malformed', 'not-found'])
    expect(await failures(name(ada, 'A'), name(ada, 'B'))).toEqual([undefined, 'too-many'])
    await host.command('freeze')
    expect(await failures(name(ada, 'C'))).toEqual(['forbidden'])
    expect(await failures(...['D', 'E', 'F'].map((text) => name(host, text)))).toEqual([
      undefined,
      undefined,
      'too-many',
    ])
  })
})
