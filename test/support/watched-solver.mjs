// Reads `tiles`. With `no-up` it never moves up, with `down-first` it tries down before right, with
// `log` it prints each cell that it takes, with `hang` it never ends if the maze has no wall,
// with `rows-first` it prints (row, column) pairs, with `ghost` it walks through walls, and with
// `square` it refuses an oblong.

import { readFileSync } from 'node:fs'

const [file, ...words] = process.argv.slice(2)
const has = (word) => words.includes(word)
const lines = readFileSync(file, 'utf8').split('\n').slice(0, -1)
const width = lines[0].split(',').length
const cells = lines.flatMap((line) => line.split(','))
if (has('square') && width !== lines.length) throw new Error('Not square')
if (has('hang') && !cells.includes('W')) await new Promise(() => setInterval(() => {}, 1000))

function neighbours(cell) {
  if (cells[cell] === 'T') return [cells.indexOf('L')]
  const [right, down] = [(cell + 1) % width > 0 ? cell + 1 : -1, cell + width]
  const [left, up] = [cell % width > 0 ? cell - 1 : -1, has('no-up') ? -1 : cell - width]
  const all = has('down-first') ? [down, right, left, up] : [right, down, left, up]
  return all.filter((next) => cells[next] !== undefined && (has('ghost') || cells[next] !== 'W'))
}

const paths = new Map(cells[0] === 'W' ? [] : [[0, [0]]])
for (const [cell, path] of paths) {
  if (has('log')) console.log(`visit ${cell % width} ${Math.floor(cell / width)}`)
  if (cell === cells.length - 1) break
  for (const next of neighbours(cell)) if (!paths.has(next)) paths.set(next, [...path, next])
}
const path = paths.get(cells.length - 1)
const nameOf = (cell) =>
  has('rows-first') ? `(${Math.floor(cell / width)}, ${cell % width})` : cell
console.log(path ? `Path: ${path.map(nameOf).join(' ')}` : 'No path')
