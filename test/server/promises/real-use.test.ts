import { expect, test } from 'vitest'
import { packMaze } from '../../../common/document/change.ts'
import { connectSocket } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { noise } from '../../support/noise.ts'
import { emptyFile, sharedServer } from '../../support/server.ts'
import { IS_SOAK, report, SOAK_TIMEOUT } from '../../support/soak.ts'
import { joinClient } from '../../support/test-client.ts'

// Heavy but honest use, all from one address, meets no limit.

const PATIENT = { timeout: SOAK_TIMEOUT / 2 }
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))

async function untilSavedUntouched(...writers) {
  const troubles = () =>
    writers.flatMap(({ objections, dismissals, drops, session }) => [
      ...objections,
      ...dismissals,
      ...drops,
      ...session.drafts.value,
    ])
  await expect
    .poll(() => troubles().length > 0 || writers.every(({ isSaved }) => isSaved), PATIENT)
    .toBe(true)
  expect(troubles()).toEqual([])
}

test(
  'a full lecture hall, where each writer also opens a room of their own',
  async () => {
    const [viewerCount, writerCount, strokes] = IS_SOAK ? [1000, 50, 20] : [190, 10, 3]
    const server = await sharedServer()
    const room = await server.createRoom(emptyFile(64, 64))
    const viewers = []
    while (viewers.length < viewerCount) {
      const arrivals = await Promise.all(times(10, () => connectSocket(room)))
      const answers = await Promise.all(arrivals.map(({ join }) => join({ role: 'view' })))
      expect(answers.filter(({ type }) => type !== 'welcome')).toEqual([])
      viewers.push(...arrivals)
    }
    const writers = await Promise.all(times(writerCount, () => joinClient(room)))
    await Promise.all(writers.map(() => server.createRoom()))
    for (let y = 0; y < strokes; y++) {
      for (const [x, one] of writers.entries()) {
        one.session.people.show({ cursor: [x, y] })
        one.draw(dab(x, y))
      }
      await untilSavedUntouched(...writers)
    }

    const updatesOf = ({ frames }) => frames.filter(({ update }) => update).length
    await writers[0].history()
    const lagging = () => viewers.filter((one) => updatesOf(one) !== updatesOf(writers[0])).length
    await expect.poll(lagging, PATIENT).toBe(0)
    expect(viewers.flatMap(({ rejoins, dismissals }) => [...rejoins, ...dismissals])).toEqual([])
  },
  SOAK_TIMEOUT,
)

test(
  'a long offline backlog that crosses epochs, and a fast mouse',
  async () => {
    const [backlog, moves] = IS_SOAK ? [100_000, 240 * 60] : [21_000, 240]
    const server = await sharedServer()
    const room = await server.createRoom(emptyFile(64, 64))
    const ada = await joinClient(room)
    const drawMany = (count) => {
      for (let at = 0; at < count; at++) ada.draw(dab(at % 64, (at >> 6) % 64, at % 7))
    }
    ada.disconnect()
    drawMany(backlog)
    await ada.connect()
    await untilSavedUntouched(ada)
    // A minute of it in one go, each move in a push of its own.
    drawMany(moves)
    await untilSavedUntouched(ada)
    expect(ada.maze).toEqual(await server.exportMaze(room))
    expect((await ada.timeline()).length).toBe(backlog + moves)
    report({ backlog, moves })
  },
  SOAK_TIMEOUT,
)

test(
  'replacing the largest maze',
  async () => {
    const server = await sharedServer()
    const room = await server.createRoom()
    const ada = await joinClient(room)
    const maze = noise(IS_SOAK ? 4096 : 2048)
    ada.draw({ type: 'replace', maze: packMaze(maze) })
    await untilSavedUntouched(ada)
    const { cells } = (await joinClient(room)).maze
    expect(Buffer.compare(cells, maze.cells)).toBe(0)
  },
  SOAK_TIMEOUT,
)
