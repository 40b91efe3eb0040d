import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FORMAT_NAMES } from '../../../common/formats/names.ts'
import { readMaze } from '../../../common/formats/read.ts'
import { findRoute } from '../../../common/solve/route.ts'

const ROOT = join(import.meta.dirname, '../../..')
const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8')

test.each(FORMAT_NAMES.filter((name) => name !== 'png' && name !== 'micromouse-binary'))(
  "the manual's example of %s is what the manual says",
  (name) => {
    const section = page('formats.md').split(`\n### ${name}\n`)[1]
    const [, example, claim] = /```\w+\n(.*?)```\n\n(.*?)\n/s.exec(section)
    const { maze, format } = readMaze(example)
    expect(format).toBe(name)
    expect(claim).toBe(
      `This is ${maze.width}×${maze.height} and takes ${findRoute(maze).steps} steps.`,
    )
  },
)

test("the manual's library example prints what its comments say", () => {
  const [, input] = /```js\n(.*?)```/s.exec(page('library.md'))
  const env = { ...process.env, FORCE_COLOR: '0' }
  const { stdout } = spawnSync(process.execPath, ['--input-type=module'], { cwd: ROOT, env, input })
  expect(`${stdout}`.trim().split('\n')).toEqual(input.match(/(?<=\/\/ ).*/g))
})
