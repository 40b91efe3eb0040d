// The sample solvers, and the built command to test them with.

import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { getProgram } from '../../support/programs.ts'
import { solver, solverFile } from '../../support/solvers.ts'
import { atExit, BIN } from '../harness/server.ts'

export const folder = mkdtempSync(join(tmpdir(), 'mazeroom-bench-'))
atExit(() => rmSync(folder, { recursive: true, force: true }))
execFileSync(getProgram('javac'), ['-d', folder, solverFile('Maze.java')])

// What is on the PATH may be a version manager's script, which is slower than Python itself.
const python = `${execFileSync(getProgram('python3'), ['-c', 'import sys; print(sys.executable)'])}`

export const SOLVERS = {
  Python: [python.trim(), solverFile('bfs.py'), '{maze}'],
  JavaScript: solver('{maze}'),
  Java: [getProgram('java'), 'Maze', '{maze}'],
}

/** Gives its standard output. */
export function run([file, ...args]) {
  // Node would read these at every start.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined }
  return spawnSync(file, args, { cwd: folder, env, encoding: 'utf8', timeout: 120_000 }).stdout
}

export function mazeroom(...args) {
  return run([process.execPath, BIN, ...args])
}
