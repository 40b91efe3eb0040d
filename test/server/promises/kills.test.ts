import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { readEpoch } from '../../../common/document/encoded-epoch.ts'
import { SqliteStore } from '../../../server/storage/sqlite-store.ts'
import { dab } from '../../support/history.ts'
import { seededDice } from '../../support/seed.ts'
import {
  emptyFile,
  serve,
  serveShortEpochs,
  storedEntries,
  storedNumbers,
} from '../../support/server.ts'
import { IS_SOAK, report, SOAK_TIMEOUT } from '../../support/soak.ts'
import { joinClient } from '../../support/test-client.ts'

const KILLS = IS_SOAK ? 50 : 2
const WRITERS = 4
const SIDE = 16

test.each([
  ['within an epoch', serve],
  ['as epochs end', () => serveShortEpochs(100)],
])(
  'kill -9 %s loses no edit that was acknowledged or seen, and doubles none',
  async (name, start) => {
    const roll = seededDice()
    const server = await start()
    const room = await server.createRoom(emptyFile(SIDE, SIDE))
    const writers = await Promise.all(Array.from({ length: WRITERS }, () => joinClient(room)))
    const drawAll = () => {
      for (const one of writers) one.draw(dab(roll(SIDE), roll(SIDE), roll(10)))
    }
    const seen = []
    for (const { tab, shared } of writers) {
      shared.effects.listen(({ entries }) => seen.push(...entries.filter((one) => one.tab !== tab)))
    }
    let made = 0
    let caughtUnsaved = 0

    for (let kill = 0; kill < KILLS; kill++) {
      const drawing = setInterval(() => {
        drawAll()
        made++
      }, 3)
      // The kill's moment is the point here, so this waits for a time and not for a condition.
      await sleep(20 + roll(400))
      await server.kill()
      clearInterval(drawing)
      await expect.poll(() => writers.some(({ socket }) => socket.connected)).toBe(false)

      // Read before anyone can send an edit again.
      const store = new SqliteStore(server.data)
      const stored = new Set((await storedEntries(store, room)).map(({ tab, n }) => `${tab} ${n}`))
      await store.close()
      const shown = writers.flatMap(({ tab, shared }) => [
        ...readEpoch(shared.replica.snapshot().update).entries,
        ...Array.from({ length: made - shared.unsaved.length }, (_, at) => ({ tab, n: at + 1 })),
      ])
      expect([...seen, ...shown].filter(({ tab, n }) => !stored.has(`${tab} ${n}`))).toEqual([])
      if (writers.some(({ shared }) => shared.unsaved.length > 0)) caughtUnsaved++

      await server.restart()
      // The sessions find the new process by themselves.
      for (const one of writers) expect((await one.nextWelcome()).lost).toBe(false)
    }

    for (const one of writers) await one.saved()
    const maze = await server.exportMaze(room)
    for (const one of writers) await expect.poll(() => one.maze).toEqual(maze)
    await server.kill()
    const store = new SqliteStore(server.data)
    const onceEach = Array.from({ length: made }, (_, at) => at + 1)
    expect(await storedNumbers(store, room)).toEqual(writers.map(() => onceEach))
    expect(caughtUnsaved).toBeGreaterThan(0)
    const epochs = (await store.loadRoom(room.id)).archive.length + 1
    report({ name, kills: KILLS, caughtUnsaved, edits: made * WRITERS, epochs })
    await store.close()
  },
  SOAK_TIMEOUT,
)
