// Joining a room that is in use and holds a perfect maze of 1024².

import assert from 'node:assert'
import * as Y from 'yjs'
import { isSolid } from '../../../common/maze/maze.ts'
import { median } from '../harness/measure.ts'
import { row, timesLess } from '../harness/row.ts'
import { connect, startHocuspocus } from '../rooms/hocuspocus.ts'
import { timeJoin } from '../rooms/joining.ts'
import { startMazeroom } from '../rooms/mazeroom.ts'
import { MAZES } from '../work/mazes.ts'

export default async function* join() {
  const maze = MAZES.perfect(1024)
  const [ours, theirs] = [await joinMazeroom(maze), await joinMap(maze)]
  const peer = 'a `Y.Map`, one key per wall'
  yield row('Joining a 1024² room, bytes', ours[0].bytes / 1000, 'kB', {
    peer: [peer, theirs[0].bytes / 1000],
    target: timesLess(40),
  })
  yield row('Joining a 1024² room, time', median(ours.map(({ ms }) => ms)), 'ms', {
    peer: [peer, median(theirs.map(({ ms }) => ms))],
    target: timesLess(100),
  })
}

async function joinMazeroom(maze) {
  const server = await startMazeroom()
  const room = await server.createRoom(maze)
  await server.enter(room, 0, () => undefined)
  const joins = []
  for (let run = 0; run < 21; run++) joins.push(await timeJoin(room))
  assert.deepEqual(joins[0].maze.cells, maze.cells)
  return joins
}

/** The map leaves out the floor, which halves it. */
async function joinMap(maze) {
  const walls = [...maze.cells.keys()].filter((index) => isSolid(maze, index))
  const server = await startHocuspocus()
  const room = server.createRoom()
  const founder = await connect(room)
  founder.push(mapOf(walls))
  // Storing it would hold up the first join.
  await server.nextStore()
  const joins = []
  for (let run = 0; run < 3; run++) {
    globalThis.gc()
    const began = performance.now()
    const { update, close } = await connect(room)
    const doc = new Y.Doc()
    Y.applyUpdate(doc, update)
    joins.push({ ms: performance.now() - began, bytes: update.length })
    assert.equal(doc.getMap('cells').size, walls.length)
    close()
  }
  return joins
}

function mapOf(walls) {
  const doc = new Y.Doc()
  doc.transact(() => {
    for (const index of walls) doc.getMap('cells').set(String(index), true)
  })
  return Y.encodeStateAsUpdate(doc)
}
