import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FORMAT_NAMES } from '../../../common/formats/names.ts'
import { readChunks, writeChunks } from '../../../common/formats/png/chunks.ts'
import { readMaze } from '../../../common/formats/read.ts'
import { MazeError } from '../../../common/maze/error.ts'
import { sampleFile } from '../../support/formats.ts'
import { expectLawful } from '../../support/mazes.ts'
import { drawMaze, seededMaze } from '../../support/pictures.ts'

const telling = fc.constantFrom(...new TextEncoder().encode('0129,;"\t\r\n -|+#.SGTLW[]{}<>()e'))
const splice = fc.record({
  // Most of a file's structure is in its first lines.
  at: fc.oneof(fc.nat(300), fc.nat()),
  remove: fc.oneof(fc.nat(2), fc.nat(2), fc.nat(5000)),
  insert: fc.array(fc.oneof(telling, telling, fc.nat(255)), { maxLength: 3 }),
})
const splices = fc.array(splice, { minLength: 1, maxLength: 3 })

function damage(bytes, edits) {
  const list = [...bytes]
  for (const { at, remove, insert } of edits) list.splice(at % (list.length + 1), remove, ...insert)
  return Uint8Array.from(list)
}

/** Holds that each file gives a lawful maze or a `MazeError`, and returns which of them happened. */
function fuzz(files, format) {
  const outcomes = new Set()
  fc.assert(
    fc.property(files, fc.constantFrom(undefined, format), (file, forced) => {
      try {
        expectLawful(readMaze(file, { format: forced }).maze)
        outcomes.add('maze')
      } catch (error) {
        if (!(error instanceof MazeError)) throw error
        expect(error.message).not.toMatch(/undefined|NaN|\[object/)
        outcomes.add('error')
      }
    }),
  )
  return [...outcomes].sort()
}

test.each(FORMAT_NAMES)('a damaged %s file gives a maze or a clear error', (format) => {
  const sample = sampleFile(format, format === 'micromouse-binary' ? 16 : 5)
  expect(
    fuzz(
      splices.map((edits) => damage(sample, edits)),
      format,
    ),
  ).toEqual(['error', 'maze'])
})

test.each(FORMAT_NAMES)('anything read as %s gives a maze or a clear error', (format) => {
  const others = FORMAT_NAMES.map((other) => sampleFile(other))
  const noise = fc.array(telling, { maxLength: 30 }).map((bytes) => Uint8Array.from(bytes))
  expect(fuzz(fc.oneof(noise, noise, fc.constantFrom(...others)), format)).toEqual([
    'error',
    'maze',
  ])
})

test('a PNG damaged behind good checksums gives a maze or a clear error', () => {
  const chunks = [...readChunks(sampleFile('png', 3))]
  const files = fc
    .tuple(fc.nat(chunks.length - 1), splices)
    .map(([victim, edits]) =>
      writeChunks(
        chunks.map((chunk, i) =>
          i === victim ? { ...chunk, data: damage(chunk.data, edits) } : chunk,
        ),
      ),
    )
  expect(fuzz(files, 'png')).toEqual(['error', 'maze'])
})

test.each(['jpeg', 'gif', 'bmp'])('a damaged %s gives a maze or a clear error', (format) => {
  const sample = drawMaze(seededMaze('thin', 1), { cell: 5, line: 1, format })
  const files = splices.map((edits) => damage(sample, edits))
  expect(fuzz(files, 'png')).toEqual(['error', 'maze'])
})
