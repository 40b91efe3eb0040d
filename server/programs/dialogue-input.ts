// Starts a program whose input stays open. The JavaScript template of mms opens that as /dev/stdin,
// so on Linux it has to be a named pipe.

import { execFileSync } from 'node:child_process'
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs'
import { Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PassThrough, type Writable } from 'node:stream'
import { type Program, ProgramProcess } from './process.ts'

export function startWithOpenInput(program: Program): { running: ProgramProcess; input: Writable } {
  const pipe = process.platform === 'linux' ? openNamedPipe() : null
  const running = new ProgramProcess(program, pipe?.reader ?? 'pipe')
  if (pipe) closeSync(pipe.reader)
  const input = pipe?.writer ?? running.input ?? new PassThrough()
  // A program need not read its input.
  input.on('error', () => {})
  // Opening /dev/stdin waits for a writer, so it stays open until the end.
  void running.ended.then(() => input.destroy())
  return { running, input }
}

function openNamedPipe(): { reader: number; writer: Writable } {
  const folder = mkdtempSync(join(tmpdir(), 'mazeroom-'))
  try {
    const path = join(folder, 'input')
    execFileSync('mkfifo', [path])
    // Each end waits for the other, unless this one is there first.
    const early = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    const writer = new Socket({ fd: openSync(path, 'w'), readable: false })
    const reader = openSync(path, 'r')
    closeSync(early)
    return { reader, writer }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
