// The commands that keep a program in a room, and a solver to give them.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { BIN, ENVIRONMENT } from './cli.ts'

/** A breadth-first search of a `tiles` file. Its words choose its faults; see the file. */
export function solver(...words) {
  return [process.execPath, join(import.meta.dirname, 'watched-solver.mjs'), '{maze}', ...words]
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

/**
 * A program that starts a second process, and then runs `code`. Both hold a connection, so that
 * `count` tells how many are alive.
 */
export async function family(code) {
  const sockets = new Set()
  const server = createServer((socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)).on('error', () => {}))
    socket.resume().write('go')
  })
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy()
    server.close()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const connect = `require('net').connect(${server.address().port}, '127.0.0.1')`
  const child = JSON.stringify(`${connect}.on('data', () => process.send('up'))`)
  const parent = `${connect}.on('data', () => require('child_process')
    .spawn(process.execPath, ['-e', ${child}], { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] })
    .on('message', () => { ${code} }))`
  return { command: [process.execPath, '-e', parent], count: () => sockets.size }
}
