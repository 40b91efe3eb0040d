import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export const BIN = join(import.meta.dirname, '../../dist/node/mazeroom.js')

export function fixture(name) {
  return join(import.meta.dirname, '../fixtures', name)
}

/** Runs the built command to its end, with `input` on standard input. */
export function mazeroom(args, input = '') {
  const run = spawnSync(process.execPath, [BIN, ...args], {
    input,
    maxBuffer: 1 << 28,
    timeout: 50_000,
  })
  return { status: run.status, stdout: `${run.stdout}`, stderr: `${run.stderr}`, bytes: run.stdout }
}

/** An empty folder that is removed after the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mazeroom-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}
