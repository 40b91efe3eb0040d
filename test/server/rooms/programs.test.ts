import { expect, test } from 'vitest'
import { connectSocket, joinRoom, openSession, untilState } from '../../support/clients.ts'
import { serveInProcess, sharedServerInProcess } from '../../support/server.ts'
import { programsIn, untilReport } from '../../support/watching.ts'

const REPORT = { maze: 1, verdict: 'longer', message: 'Too long.', notes: [] }

async function withProgram(options) {
  const room = await (await sharedServerInProcess()).createRoom()
  const host = await joinRoom(room, { role: 'host' })
  const program = await joinRoom(room, { name: 'bfs.py', program: 'solver', ...options })
  program.people.show({ report: REPORT })
  await untilReport(host, REPORT)
  return { room, host, program }
}

test('a program is no person, and a latecomer gets its last report', async () => {
  const { room, host, program } = await withProgram({ role: 'view' })
  const late = await joinRoom(room)
  expect(programsIn(late)).toMatchObject([{ name: 'bfs.py', program: 'solver', report: REPORT }])
  expect(late.people.all.value.size).toBe(2)
  program.close()
  await expect.poll(() => programsIn(host)).toEqual([])
})

test('a person cannot report, and a program cannot point', async () => {
  const { room, host, program } = await withProgram()
  const { socket, join } = await connectSocket(room)
  const { you } = await join()
  socket.emit('presence', { report: REPORT, walker: [1, 1] })
  program.people.show({ walker: [1, 1], report: { ...REPORT, maze: 2 } })
  await untilReport(host, { maze: 2 })
  await expect.poll(() => host.people.whereabouts.value.has(you)).toBe(true)
  const { presence } = await (await connectSocket(room)).join()
  expect(presence.map(([, fields]) => Object.keys(fields))).toEqual([['report'], ['walker']])
})

test('the host removes a program for good, even one that came by the host link', async () => {
  const { room, host, program } = await withProgram({ role: 'host' })
  await host.request('host', { type: 'remove', author: program.access.value.author })
  await untilState(program, 'refused')
  await expect.poll(() => programsIn(host)).toEqual([])
  const again = openSession(room, program.options)
  await expect.poll(() => again.connection.refusal.value).toBe('removed')
  expect((await host.request('history', null)).authors).toEqual([])
})

test('a program that connects again while its old socket lingers is listed once', async () => {
  const { room, host, program } = await withProgram()
  const again = await joinRoom(room, program.options)
  again.people.show({ report: { ...REPORT, maze: 2 } })
  await untilReport(host, { maze: 2 })
})

test('a room takes only so many programs, and still takes people', async () => {
  const room = await (await serveInProcess({ limits: { programs: 1 } })).createRoom()
  const join = async (options) => (await connectSocket(room)).join(options)
  expect((await join({ program: 'solver' })).type).toBe('welcome')
  expect((await join({ program: 'mouse', role: 'host' })).reason).toBe('crowded')
  expect((await join()).type).toBe('welcome')
})

test('reports past their rate are dropped', async () => {
  const limits = { reportBytes: { burst: 10, perSecond: 0 } }
  const room = await (await serveInProcess({ limits })).createRoom()
  const { socket, join } = await connectSocket(room)
  await join({ program: 'solver' })
  for (const maze of [1, 2]) socket.emit('presence', { report: { ...REPORT, maze } })
  await socket.emitWithAck('settle', null)
  expect(programsIn(await joinRoom(room))[0].report.maze).toBe(1)
})
