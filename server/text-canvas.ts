import { createRequire } from 'node:module'
import type { TextCanvas } from '../common/export/lettering.ts'

/** For `exportMaze`. The package is optional and slow to load, so it is loaded for the first title that needs it. */
export function createCanvas(width: number, height: number): TextCanvas | null {
  try {
    return createRequire(import.meta.url)('@napi-rs/canvas').createCanvas(width, height)
  } catch {
    // The export then says that the title does not show.
    return null
  }
}
