import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export const BIN = join(import.meta.dirname, '../../dist/node/mazeroom.js')

const SETTING =
  /^(PORT|HOST|DATA_DIR|DATABASE_URL|PUBLIC_URL|TRUST_PROXY|METRICS_TOKEN|EXPIRE_DAYS)$/

export const ENVIRONMENT = {
  // Without the developer's own settings: a test must never restore into their database.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTING.test(name))),
  // Node would read these at every start, and no test uses TLS.
  NODE_EXTRA_CA_CERTS: undefined,
}

export function fixture(name) {
  return join(import.meta.dirname, '../fixtures', name)
}

/** Runs the built command to its end, with `input` on standard input. */
export function mazeroom(args, input = '', cwd = undefined) {
  const run = spawnSync(process.execPath, [BIN, ...args], {
    input,
    cwd,
    env: ENVIRONMENT,
    maxBuffer: 1 << 28,
    timeout: 50_000,
  })
  return { status: run.status, stdout: `${run.stdout}`, stderr: `${run.stderr}`, bytes: run.stdout }
}

/** Starts the built command. It is stopped, as by Ctrl+C, when the test ends. */
export function start(args, { bin = BIN, cwd } = {}) {
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: ENVIRONMENT })
  const running = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (chunk) => {
      running[stream] += chunk
    })
  }
  /** Resolves with the exit status. */
  running.ended = once(child, 'close').then(([status]) => status)
  running.stop = () => {
    child.kill('SIGINT')
    return running.ended
  }
  onTestFinished(running.stop)
  return running
}

/** An empty folder that is removed after the test, or whenever `atEnd` says. */
export function scratchFolder(atEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'mazeroom-'))
  atEnd(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Variables with which the command finds no binary for SQLite. */
export const WINDOWS_ON_ARM = {
  NODE_OPTIONS: `--import=${new URL('windows-on-arm.mjs', import.meta.url)}`,
}
