// The commands that keep a program in a room, and a solver to give them.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { BIN, ENVIRONMENT } from './cli.ts'

/** A breadth-first search of a `tiles` file. Its words choose its faults; see the file. */
export function solver(...words) {
  return [process.execPath, join(import.meta.dirname, 'watched-solver.mjs'), '{maze}', ...words]
}

/** Starts the built command. It is stopped, as by Ctrl+C, when the test ends. */
export function start(args) {
  const child = spawn(process.execPath, [BIN, ...args], { env: ENVIRONMENT })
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

export function watch(link, command, ...flags) {
  return start(['watch', link, ...flags, '--', ...command])
}

export function programsIn(session) {
  return session.people.programs.all.value
}

/** Waits until the session has a report like this from its only program, and returns it. */
export async function untilReport(session, like) {
  await expect.poll(() => programsIn(session).map(({ report }) => report)).toMatchObject([like])
  return programsIn(session)[0].report
}
