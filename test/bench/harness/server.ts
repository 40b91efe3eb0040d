import { spawn } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

export const BIN = join(import.meta.dirname, '../../../dist/node/mazeroom.js')

/** The built server on loopback, with an empty store. It ends with this process. */
export async function startServer(flags = []) {
  const data = mkdtempSync(join(tmpdir(), 'mazeroom-bench-'))
  const child = spawn(
    process.execPath,
    [BIN, 'serve', '--host', '127.0.0.1', '--port', '0', '--data', data, ...flags],
    { env: { ...process.env, DATABASE_URL: undefined }, stdio: ['ignore', 'pipe', 'inherit'] },
  )
  atExit(() => {
    child.kill('SIGKILL')
    rmSync(data, { recursive: true, force: true, maxRetries: 3 })
  })
  const origin = await addressOf(child)
  return {
    origin,
    pid: child.pid,
    createRoom: (file) => createRoom(origin, file),
    metric: (name) => readMetric(origin, name),
  }
}

/** The path of a file that is removed when this process ends. */
export function scratchFile(name, contents) {
  const folder = mkdtempSync(join(tmpdir(), 'mazeroom-bench-'))
  atExit(() => rmSync(folder, { recursive: true, force: true }))
  writeFileSync(join(folder, name), contents)
  return join(folder, name)
}

/** Cleans up even if the benchmark fails, is interrupted or runs out of time. */
export function atExit(cleanUp) {
  process.once('exit', cleanUp)
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))
}

async function addressOf(child) {
  for await (const line of createInterface(child.stdout)) {
    const address = /Local: +(\S+)/.exec(line)?.[1]
    if (address) return address
  }
  throw new Error('The server ended before it gave its address.')
}

/** A room as `{id, links}`, with the maze of a file's contents. */
export async function createRoom(origin, file) {
  const response = await fetch(new URL('/api/rooms', origin), { method: 'POST', body: file })
  if (!response.ok) throw new Error(`No room could be made: ${await response.text()}`)
  return response.json()
}

/** For checking that the work which a benchmark claims has happened. */
async function readMetric(origin, name) {
  const text = await (await fetch(new URL('/metrics', origin))).text()
  return Number(new RegExp(`^mazeroom_${name} (.+)$`, 'm').exec(text)[1])
}
