// The flags that give `generate` and `book` their shapes.

import { InvalidArgumentError } from 'commander'
import { shapeInFile } from '../../common/generate/shape/file.ts'
import { namedShape, type ShapeName } from '../../common/generate/shape/named.ts'
import type { Silhouette } from '../../common/generate/shape/silhouette.ts'
import { shapeOfWord } from '../../common/generate/shape/word.ts'
import { createCanvas } from '../text-canvas.ts'
import { readNamedFile } from './files.ts'

export interface ShapeFlags {
  readonly shape?: readonly ShapeName[]
  readonly mask?: readonly string[]
  readonly word?: readonly string[]
}

export async function shapesOf({
  shape = [],
  mask = [],
  word = [],
}: ShapeFlags): Promise<Silhouette[]> {
  return [
    ...shape.map(namedShape),
    ...(await Promise.all(mask.map((path) => readNamedFile(path, shapeInFile)))),
    ...word.map((text) => shapeOfWord(text, createCanvas)),
  ]
}

export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text]
}

/** A parser for names that are listed with commas, or by repeating the flag. */
export function namesFrom<Name extends string>(
  names: readonly Name[],
): (text: string, earlier?: Name[]) => Name[] {
  return (text, earlier = []) => {
    const given = text.split(',').map((name) => name.trim() as Name)
    if (given.every((name) => names.includes(name))) return [...earlier, ...given]
    throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`)
  }
}
