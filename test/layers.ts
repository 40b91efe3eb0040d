// Part of `npm run lint`. Fails if neighbouring files or folders import each other, directly or
// through other neighbours, even for a type. Biome finds circles only among files.

import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { fileURLToPath } from 'node:url'

const IMPORT = /\b(?:from|import)\s*\(?'(\.[^'?]+)/g

/** `sources` maps each file's path to its text. Returns each circle as the imports that make it. */
export function findCircles(sources) {
  /** From a file or folder, to each neighbour that it imports, to one import that does so. */
  const graph = new Map()
  for (const [file, text] of Object.entries(sources)) {
    for (const [, specifier] of text.matchAll(IMPORT)) {
      const target = posix.join(posix.dirname(file), specifier)
      const parts = [file, target].map((path) => path.split('/'))
      const depth = parts[0].findIndex((part, at) => part !== parts[1][at]) + 1
      const [from, to] = parts.map((path) => path.slice(0, depth).join('/'))
      graph.set(from, (graph.get(from) ?? new Map()).set(to, `${file} imports ${target}`))
    }
  }

  const circles = []
  const finished = new Set()
  const visit = (node, trail) => {
    const start = trail.findIndex((step) => step.node === node)
    if (start >= 0) circles.push(trail.slice(start).map(({ reason }) => reason))
    if (start >= 0 || finished.has(node)) return
    for (const [next, reason] of graph.get(node) ?? []) visit(next, [...trail, { node, reason }])
    finished.add(node)
  }
  for (const node of graph.keys()) visit(node, [])
  return circles
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const files = ['client', 'common', 'server']
    .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path}`))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.tsx?$/.test(path))
  const circles = findCircles(
    Object.fromEntries(files.map((file) => [file, readFileSync(file, 'utf8')])),
  )
  for (const circle of circles) console.error(`Imports run in a circle:\n  ${circle.join('\n  ')}`)
  process.exitCode = circles.length > 0 ? 1 : 0
}
