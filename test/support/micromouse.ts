import { join } from 'node:path'
import { readMaze } from '../../common/formats/read.ts'

/** A thin-wall maze from a drawing of posts and walls. */
export function posted(text) {
  return readMaze(text.replace(/^\s+/gm, ''), { format: 'micromouse' }).maze
}

/** From the bottom left to the centre. A wall follower gets there. */
export const SMALL_CONTEST = `
  o---o---o---o---o---o---o
  |                       |
  o   o---o---o---o---o   o
  |   |               |   |
  o   o   o---o---o   o   o
  |   |   | G   G |   |   |
  o   o   o   o   o   o   o
  |   |   | G   G     |   |
  o   o   o---o---o   o   o
  |       |           |   |
  o   o---o---o---o---o   o
  | S |                   |
  o---o---o---o---o---o---o`

export function sampleMouse(name) {
  return join(import.meta.dirname, 'mice', name)
}

/** The command of a mouse whose code may use `ask`, `tell` and `isTrue`. */
export function mouseThat(code) {
  const api = JSON.stringify(new URL('mice/api.mjs', import.meta.url))
  const source = `import { ask, isTrue, tell } from ${api}\n${code}`
  return [process.execPath, '--input-type=module', '--eval', source]
}
