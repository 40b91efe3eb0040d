// Hocuspocus, and a client that speaks its wire protocol without keeping other people's edits.

import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { MessageType } from '@hocuspocus/server'
import { createDecoder, readVarString, readVarUint, readVarUint8Array } from 'lib0/decoding'
import { encode, writeVarString, writeVarUint, writeVarUint8Array } from 'lib0/encoding'
import * as sync from 'y-protocols/sync'
import * as Y from 'yjs'
import { randomId } from '../../../common/random-id.ts'
import { atExit } from '../harness/server.ts'
import { openSocket, readingOnce } from './socket.ts'

const TOKEN = 0

export async function startHocuspocus(settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'mazeroom-bench-'))
  const file = new URL('hocuspocus-server.ts', import.meta.url)
  const child = fork(file, [folder, JSON.stringify(settings)])
  atExit(() => {
    child.kill('SIGKILL')
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  })
  const [port] = await once(child, 'message')
  return {
    pid: child.pid,
    createRoom: () => ({ url: `ws://127.0.0.1:${port}`, name: randomId(6) }),
    nextStore: () => once(child, 'message'),
    enter: (room, id, onEdits) => new Client(room, id, onEdits).join(),
  }
}

/** Resolves once the whole document has come, with it as `update`. */
export async function connect({ url, name }, onMessage = () => undefined) {
  const socket = openSocket(url)
  const send = (type, write) =>
    socket.send(
      encode((encoder) => {
        writeVarString(encoder, name)
        writeVarUint(encoder, type)
        write(encoder)
      }),
    )
  await once(socket, 'open')
  send(MessageType.Auth, (encoder) => {
    writeVarUint(encoder, TOKEN)
    writeVarString(encoder, '')
  })
  send(MessageType.Sync, (encoder) => sync.writeSyncStep1(encoder, new Y.Doc()))
  const update = await new Promise((resolve) => {
    socket.on('message', function awaitDocument(message) {
      const document = updateIn(message, sync.messageYjsSyncStep2)
      if (!document) return
      socket.off('message', awaitDocument).on('message', onMessage)
      resolve(document)
    })
  })
  return {
    update,
    push: (change) => send(MessageType.Sync, (encoder) => sync.writeUpdate(encoder, change)),
    show: (state) => send(MessageType.Awareness, (encoder) => writeVarUint8Array(encoder, state)),
    close: () => socket.leave(),
  }
}

function updateIn(message, step) {
  const decoder = createDecoder(message)
  readVarString(decoder)
  const isUpdate = readVarUint(decoder) === MessageType.Sync && readVarUint(decoder) === step
  return isUpdate ? readVarUint8Array(decoder) : null
}

/** An edit sets one key, so it takes one Yjs clock. */
const editsIn = readingOnce((update) =>
  Y.decodeUpdate(update).structs.flatMap(({ id, length }) =>
    Array.from({ length }, (_, offset) => ({ writer: id.client, n: id.clock + offset + 1 })),
  ),
)

class Client {
  doc = new Y.Doc()
  moves = 0

  constructor(room, id, onEdits) {
    Object.assign(this, { room, onEdits })
    this.doc.clientID = id
    this.doc.on('update', (update) => this.connection.push(update))
  }

  async join() {
    this.connection = await connect(this.room, (message) => {
      const update = updateIn(message, sync.messageYjsUpdate)
      if (update) this.onEdits(editsIn(update))
    })
    return this
  }

  paint([x, y], isSolid) {
    this.doc.getMap('cells').set(`${x},${y}`, Number(isSolid))
  }

  point(cursor) {
    const state = encode((encoder) => {
      for (const number of [1, this.doc.clientID, ++this.moves]) writeVarUint(encoder, number)
      writeVarString(encoder, JSON.stringify({ cursor }))
    })
    this.connection.show(state)
  }

  close() {
    this.connection.close()
  }
}
