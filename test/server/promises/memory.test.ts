import { expect, test } from 'vitest'
import { DEFAULT_BUDGET } from '../../../common/document/budget.ts'
import { packMaze } from '../../../common/document/change.ts'
import { MB } from '../../../common/protocol/limits.ts'
import { dab } from '../../support/history.ts'
import { noise } from '../../support/noise.ts'
import { serve, serveShortEpochs } from '../../support/server.ts'
import { IS_SOAK, report, SOAK_TIMEOUT } from '../../support/soak.ts'
import { joinClient } from '../../support/test-client.ts'

/** With fewer, the 2 MB that V8 keeps once and for all would pass for a leak. */
const ROOMS = IS_SOAK ? 1000 : 400
const PROBE = new URL('../../support/memory-probe.mjs', import.meta.url)
/** Some 60 kB, so that a room that stayed in memory would show. */
const REPLACE = { type: 'replace', maze: packMaze(noise(340)) }

/** The built command keeps an empty room for five seconds, and only the soak waits for that. */
function serveWithProbe() {
  const env = { NODE_OPTIONS: `--expose-gc --import ${PROBE}` }
  if (IS_SOAK) return serve({ env })
  return serveShortEpochs(DEFAULT_BUDGET.epoch.edits, env, { idleSeconds: 0.2 })
}

async function measure({ child, output }) {
  output.stdout = ''
  child.stdin.write('\n')
  await expect.poll(() => output.stdout).toMatch(/Memory: .*\n/)
  const { heapUsed, external, rss } = JSON.parse(/Memory: (.*)/.exec(output.stdout)[1])
  return { live: (heapUsed + external) / MB, rss: rss / MB }
}

async function openRooms(server, count) {
  const people = []
  while (people.length < count) {
    const batch = Array.from({ length: Math.min(count, 20) }, async () => {
      const person = await joinClient(await server.createRoom())
      await person.save(REPLACE, dab(1, 1))
      return person
    })
    people.push(...(await Promise.all(batch)))
  }
  return () => {
    for (const { session } of people) session.close()
  }
}

test(
  'after many rooms are opened and left, memory returns to near where it began',
  async () => {
    const server = await serveWithProbe()
    // Code that is compiled as it grows hot stays.
    await openRooms(server, 100).then((leave) => leave())
    const metrics = async () => (await server.request('/metrics')).text()
    await expect.poll(metrics, { interval: 100 }).toContain('mazeroom_open_rooms 0\n')
    const before = await measure(server)
    const leave = await openRooms(server, ROOMS)
    const open = await measure(server)
    leave()
    const near = before.live + (open.live - before.live) / 8
    await expect.poll(async () => (await measure(server)).live).toBeLessThan(near)
    report({ rooms: ROOMS, before, open, left: await measure(server) })
  },
  SOAK_TIMEOUT,
)
