import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { BIN, ENVIRONMENT, fixture, scratchFolder, WINDOWS_ON_ARM } from '../../support/cli.ts'

function run(...args) {
  const env = { ...ENVIRONMENT, ...WINDOWS_ON_ARM }
  const options = { cwd: scratchFolder(), env, encoding: 'utf8', timeout: 50_000 }
  return spawnSync(process.execPath, [BIN, ...args], options)
}

test.each([
  ['serve', '--host', '127.0.0.1', '--port', '0'],
  ['backup', 'rooms.backup'],
  ['restore', '-'],
])('where libsql has no binary, %s says why and what to do, in one line', (...args) => {
  const { status, stderr } = run(...args)
  expect(stderr).toMatch(/^error: .*libsql.*win32-arm64.*x64 version of Node.*--database-url\.\n$/)
  expect(status).toBe(2)
})

test('the commands that store no rooms work there', () => {
  expect(run('solve', fixture('map1.csv')).stdout).toContain('40 steps')
})
