import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

// Asking for the package by name gives the same answer from the source and from the bundle.
const root = dirname(createRequire(import.meta.url).resolve('mazeroom/package.json'))

/** The path of a file that the build made. */
export function builtFile(path: string): string {
  return join(root, 'dist', path)
}
