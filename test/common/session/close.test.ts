import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { joinRoom, mazeOf, sessionOptions, untilSaved } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { relayTo } from '../../support/relay.ts'
import { BLANK, sharedServerInProcess } from '../../support/server.ts'

test('a closed session leaves the room and keeps its maze, while the others go on', async () => {
  const room = await (await sharedServerInProcess()).createRoom(BLANK)
  const [ada, bo] = [await joinRoom(room), await joinRoom(room)]
  ada.close()
  await expect.poll(() => bo.people.others.value).toEqual([])
  bo.shared.value.edit(dab(1, 0))
  await untilSaved(bo)
  expect([drawing(mazeOf(ada)), ada.saveState.value]).toEqual(['S... ...G', 'offline'])
})

test('closing rejects the requests that wait for an edit or for an answer', async () => {
  const server = await sharedServerInProcess()
  const [room, relay] = [await server.createRoom(BLANK), await relayTo(server)]
  const ada = await joinRoom(room, { origin: relay.origin })
  relay.deafen()
  const sent = ada.request('history', null)
  await setImmediate()
  ada.shared.value.edit(dab(1, 0))
  const waiting = ada.request('history', null)
  ada.close()
  const failures = [sent, waiting].map((request) => request.catch(({ failure }) => failure))
  expect(await Promise.all(failures)).toEqual(['unanswered', 'offline'])
})

test('a script ends by itself once it has closed its sessions, whatever their state', async () => {
  const server = await sharedServerInProcess()
  const [room, relay] = [await server.createRoom(BLANK), await relayTo(server)]
  relay.cut()
  const options = sessionOptions(room)
  const states = {
    connecting: options,
    live: options,
    offline: { ...options, origin: relay.origin },
  }
  const script = join(import.meta.dirname, 'closing-script.ts')
  const args = ['--import', 'tsx', script, JSON.stringify(states)]
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 30_000 })
  expect(stdout).toBe('connecting\nlive\noffline\n')
})
