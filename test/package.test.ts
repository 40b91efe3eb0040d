// The package as its users get it. It is built in a copy of the working tree, so that the
// checkout's own dist/ stays as it is for the other tests.

import { exec } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, extname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { bin, version } from '../package.json'
import { fixture, scratchFolder, start } from './support/cli.ts'
import { joinRoom, untilSaved } from './support/clients.ts'
import { SMALL_CONTEST, sampleMouse } from './support/micromouse.ts'
import { serve } from './support/server.ts'
import { solver } from './support/solvers.ts'
import { untilReport } from './support/watching.ts'

const CHECKOUT = resolve(import.meta.dirname, '..')
const TIMEOUT_MS = 600_000
const ASSET = /\/assets\/[\w.-]+|(?<=href=")\/[\w.-]+/g

/** A user's shell has none of what npm and Vitest add, such as the checkout's tools on its PATH. */
const USER_ENV = {
  ...process.env,
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NODE_ENV: undefined,
  NODE_PATH: undefined,
  // A commit hook sets these, and they would point git at the checkout.
  GIT_DIR: undefined,
  GIT_INDEX_FILE: undefined,
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
}

const USER_PROGRAM = `
import { Maze, type Position } from 'mazeroom'
import { connect } from 'mazeroom/room'
const maze = Maze.read(',W,\\n,,\\n')
const start: Position = maze.start
// @ts-expect-error: this would pass if the types were missing.
const steps: string | undefined = maze.shortestPath()?.steps
console.log(steps + ' steps from ' + start.x)
const room = await connect('LINK')
await room.setTitle('Scripted')
console.log(room.maze instanceof Maze && room.maze.title)
room.close()
`

async function run(command, cwd) {
  try {
    return (await promisify(exec)(command, { cwd, env: USER_ENV, timeout: TIMEOUT_MS })).stdout
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`)
  }
}

async function copyOfWorkingTree() {
  const copy = scratchFolder()
  const files = await run('git ls-files -z --cached --others --exclude-standard', CHECKOUT)
  for (const file of files.split('\0')) {
    if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(copy, file))
  }
  return copy
}

async function asTarball(tree) {
  symlinkSync(join(CHECKOUT, 'node_modules'), join(tree, 'node_modules'), 'junction')
  await run('npm pack', tree)
  return join(tree, `mazeroom-${version}.tgz`)
}

async function asGitUrl(tree) {
  const settings = '-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false'
  await run(`git init && git add --all && git ${settings} commit --no-verify -m Copy`, tree)
  return `git+${pathToFileURL(tree)}`
}

test.each([
  ['npm pack', asTarball],
  ['a git URL', asGitUrl],
])(
  'installed from %s, it serves a room, runs programs and has a typed library',
  async (_name, publish) => {
    const project = scratchFolder()
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
    await run(`npm install --prefer-offline "${await publish(await copyOfWorkingTree())}"`, project)

    expect(await run('npm exec --no -- mazeroom --version', project)).toBe(`${version}\n`)
    const installed = join(project, 'node_modules/mazeroom', bin.mazeroom)
    const { room, session } = await expectWorkingRoom(installed)
    await expectTypedLibrary(project, room)
    await expectProgramsRun(installed, room, session)
  },
  TIMEOUT_MS,
)

async function expectWorkingRoom(installed) {
  const server = await serve({ bin: installed })
  const room = await server.createRoom(readFileSync(fixture('map1.csv')))
  // Each file may name more: the page its script, and the script its workers.
  const paths = new Set([`/r/${room.id}`])
  for (const path of paths) {
    const response = await server.request(path)
    expect([path, response.status]).toEqual([path, 200])
    for (const [named] of (await response.text()).matchAll(ASSET)) paths.add(named)
  }
  expect([...paths].map(extname)).toEqual(expect.arrayContaining(['.js', '.css', '.svg']))

  const session = await joinRoom(room)
  session.shared.value.edit({ type: 'rename', title: 'Installed' })
  await untilSaved(session)
  expect(await server.exportMaze(room)).toMatchObject({ title: 'Installed', height: 10 })
  return { room, session }
}

async function expectProgramsRun(installed, room, session) {
  const [work, mouse] = [scratchFolder(), sampleMouse('flood-fill.mjs')]
  const begin = (...args) => start(args, { bin: installed, cwd: work })
  const resultOf = async (...args) => {
    const running = begin(...args)
    await running.ended
    return JSON.parse(running.stdout)
  }
  begin('watch', room.links.view, '--', ...solver())
  await untilReport(session, { verdict: 'shortest' })

  expect(await begin('testset', 'set', '--count', '4').ended).toBe(0)
  expect(
    await resultOf('test', 'set', '--json', '--', ...solver('--bug', 'never-U')),
  ).toMatchObject({
    smallest: { verdict: 'stops-short' },
  })
  mkdirSync(join(work, 'class/ada'), { recursive: true })
  writeFileSync(join(work, 'class/ada/solver.js'), 'console.log("No path")')
  const build = ['--build', 'node --check *.js', '--csv', 'marks.csv']
  await begin('grade', 'class', 'set', ...build, '--', 'node', 'solver.js').ended
  expect(readFileSync(join(work, 'marks.csv'), 'utf8')).toMatch(/ada"?,1,/)

  writeFileSync(join(work, 'contest.txt'), SMALL_CONTEST.replace(/^\s+/gm, ''))
  expect((await resultOf('mouse', 'contest.txt', '--json', '--', 'node', mouse)).reached).toBe(true)
}

async function expectTypedLibrary(project, room) {
  const tsc = join(CHECKOUT, 'node_modules/.bin/tsc')
  writeFileSync(join(project, 'program.ts'), USER_PROGRAM.replace('LINK', room.links.edit))
  await run(`"${tsc}" --strict --module nodenext --target es2023 program.ts`, project)
  expect(await run('node program.js', project)).toBe('3 steps from 0\nScripted\n')
}
