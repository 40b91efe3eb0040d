// Real servers on loopback. Unless it is shared, each is stopped and its rooms are removed when the test ends.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { pino } from 'pino'
import { onTestFinished } from 'vitest'
import { MazeDocument } from '../../common/document/document.ts'
import { readMaze } from '../../common/formats/read.ts'
import { startServer } from '../../server/server.ts'
import { SqliteStore } from '../../server/storage/sqlite-store.ts'
import { BIN, ENVIRONMENT, scratchFolder } from './cli.ts'
import { inOrder } from './history.ts'
import { oncePerWorker } from './shared.ts'

/** A maze file whose drawing is `S... ...G`. */
export const BLANK = ',,,\n,,,\n'

/** A maze file that is all floor. */
export function emptyFile(width, height) {
  return `${','.repeat(width - 1)}\n`.repeat(height)
}

/** Runs the command until it prints its address. Rejects with what it said if it exits instead. */
export async function launchServer(args, options = {}) {
  const { atEnd = onTestFinished, bin = BIN, env = {}, cwd = scratchFolder(atEnd) } = options
  const child = spawn(process.execPath, [bin, ...args], {
    cwd,
    env: { ...ENVIRONMENT, ...env },
  })
  const output = { stdout: '', stderr: '' }
  const closed = once(child, 'close')
  /** Resolves with the exit status, which is null if the signal ended the process. */
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal)
    return (await closed)[0]
  }
  atEnd(() => kill())
  child.stderr.on('data', (chunk) => {
    output.stderr += chunk
  })
  const origin = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output.stdout += chunk
      const address = /Local: +(\S+)\n/.exec(output.stdout)
      if (address) resolve(address[1])
    })
    closed.then(([status]) => reject(new Error(`Exit status ${status}: ${output.stderr}`)), reject)
  })
  return { ...reach(origin), child, output, kill }
}

/** The built command as a process of its own. `args` are added to its flags. */
export async function serve(options = {}) {
  const { args = [], data = scratchFolder(options.atEnd) } = options
  const launch = (port) =>
    launchServer(['serve', '--host', '127.0.0.1', '--port', port, '--data', data, ...args], options)
  const server = {
    ...(await launch('0')),
    data,
    /** Kills the process if it still runs, and starts another on the same port and folder. */
    async restart() {
      await server.kill()
      Object.assign(server, await launch(server.port))
    },
  }
  return server
}

const startShared = oncePerWorker((atEnd) => serve({ atEnd }))

/** For tests that need only rooms of their own. A test may kill it: the next starts it again. */
export async function sharedServer() {
  const server = await startShared()
  if (server.child.killed) await server.restart()
  return server
}

/** As `sharedServer`, but inside the test's process. No test may close it. */
export const sharedServerInProcess = oncePerWorker((atEnd) => serveInProcess({ atEnd }))

/** As `serve`, but from the source, and with epochs that end after `edits` edits. */
export function serveShortEpochs(edits, variables = {}, limits = {}) {
  const env = { ...variables, EPOCH_EDITS: String(edits), LIMITS: JSON.stringify(limits) }
  return serve({ bin: join(import.meta.dirname, 'short-epoch-launcher.mjs'), env })
}

/** A server inside the test's process, for options that have no flag, such as a small `budget`. */
export async function serveInProcess({
  atEnd = onTestFinished,
  data = scratchFolder(atEnd),
  ...options
} = {}) {
  const store = options.store ?? new SqliteStore(data)
  const log = pino({ level: 'silent' })
  const running = await startServer({ host: '127.0.0.1', port: 0, store, log, ...options })
  let closing = null
  const close = () => {
    closing ??= running.close()
    return closing
  }
  atEnd(close)
  return { ...reach(running.addresses.local), data, store, close }
}

function reach(origin) {
  const request = async (path, init) => {
    // A test may have kept the process busy until an idle connection expired. After a whole turn
    // of the event loop, `fetch` knows that, and does not use it.
    await setImmediate()
    await setImmediate()
    return fetch(new URL(path, origin), init)
  }
  const succeed = async (path, init) => {
    const response = await request(path, init)
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`)
    return response
  }
  const exportFile = async (room, format, key = room.keys.view) => {
    const response = await succeed(`/api/rooms/${room.id}/maze?format=${format}`, {
      headers: { Authorization: `Bearer ${key}` },
    })
    return Buffer.from(await response.arrayBuffer())
  }
  return {
    origin,
    port: new URL(origin).port,
    request,
    /** A room as `{origin, id, links, keys}`, with the maze of a file's contents or the sample. */
    async createRoom(file) {
      const { id, links } = await (
        await succeed('/api/rooms', { method: 'POST', body: file })
      ).json()
      const keys = Object.entries(links).map(([role, link]) => [role, new URL(link).hash.slice(1)])
      return { origin, id, links, keys: Object.fromEntries(keys) }
    },
    exportFile,
    /** The maze that the server has saved. */
    exportMaze: async (room) => readMaze(await exportFile(room, 'json')).maze,
  }
}

/** Every edit that a store holds of a room, in every epoch, in order. */
export async function storedEntries(store, room) {
  const { archive: closed, updates } = await store.loadRoom(room.id)
  const archive = await Promise.all(closed.map((_, number) => store.readArchive(room.id, number)))
  const epochs = [...archive.map((closing) => [closing]), updates]
  return epochs.flatMap((parts) => inOrder(new MazeDocument().merge(parts)))
}

/** The numbers of the stored edits, a list for each tab. */
export async function storedNumbers(store, room) {
  const entries = await storedEntries(store, room)
  const tabs = [...new Set(entries.map(({ tab }) => tab))]
  return tabs.map((tab) => entries.filter((one) => one.tab === tab).map(({ n }) => n))
}
