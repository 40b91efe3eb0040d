import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readMaze } from '../../../common/formats/read.ts'
import { fixture, mazeroom, scratchFolder } from '../../support/cli.ts'

test.each([
  ['map1.csv', 'out.TXT', 'text'],
  ['maze4x4.txt', 'out.txt', 'walls'],
  ['map1.csv', 'out.png', 'png'],
])('writes %s to %s as %s, replacing what was there', (source, name, format) => {
  const folder = scratchFolder()
  writeFileSync(join(folder, name), 'old')
  expect(mazeroom(['convert', fixture(source), join(folder, name)])).toMatchObject({
    status: 0,
    stderr: '',
  })
  const { maze } = readMaze(readFileSync(fixture(source)))
  expect(readMaze(readFileSync(join(folder, name)))).toMatchObject({ format, maze })
  expect(readdirSync(folder)).toEqual([name])
})

test('keeps guesses and losses out of standard output, and names the flags', () => {
  const { stdout, stderr } = mazeroom(
    ['convert', '-', '-', '--to', 'tiles', '--title', 'x'],
    '0,1\n0,0\n',
  )
  expect(stdout).toBe(',W\n,\n')
  expect(stderr).toContain('give --wall SYMBOLS, --start X,Y, --goal X,Y.')
  expect(stderr).toContain('warning: The title is lost.')
})

test('draws a title in any script into a PDF', () => {
  const args = ['convert', fixture('map1.csv'), '-', '--to', 'worksheet', '--title', 'Λαβύρινθος 1']
  expect(mazeroom(args)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^%PDF/),
  })
})

test('writes nothing for a bad file or a name that tells no format', () => {
  const out = join(scratchFolder(), 'out')
  expect(mazeroom(['convert', '-', out, '--to', 'json'], ',T\n,\n').status).toBe(2)
  expect(mazeroom(['convert', '-', out], ',\n,\n').stderr).toContain('Give --to')
  expect(existsSync(out)).toBe(false)
})

test('a flag that does nothing for the format is named', () => {
  const { status, stderr } = mazeroom(['convert', '-', '-', '--solution'], ',W\n,\n')
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining('--solution has no effect on json.'),
  ])
})
