import fc from 'fast-check'
import { decodeAny, encodeAny } from 'lib0/buffer'
import { createDecoder } from 'lib0/decoding'
import { expect, test } from 'vitest'
import { readValue } from '../../../common/document/decoding.ts'
import { MazeDocument } from '../../../common/document/document.ts'
import { isChange } from '../../../common/document/edit.ts'
import { readEpoch } from '../../../common/document/encoded-epoch.ts'
import { firstEpoch } from '../../../common/document/epoch.ts'
import { scanEpoch } from '../../../common/document/scanned-epoch.ts'
import { anyHistory, appended, dab, entry, inOrder } from '../../support/history.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'

function scanned(encoded) {
  const [epoch, entries] = [scanEpoch(encoded), []]
  epoch.forEach((one) => {
    entries.push(one)
  })
  return { base: epoch.readBase(), entries }
}

test('a paint reads the same with its fields in any order', () => {
  const fields = Object.entries(dab(2, 1))
  fc.assert(
    fc.property(fc.shuffledSubarray(fields.slice(1), { minLength: 5 }), fc.nat(1), (rest, at) => {
      const paint = entry(1, Object.fromEntries(rest.toSpliced(at, 0, fields[0])))
      expect(scanned(appended(firstEpoch(drawn('S... ...G')), paint)).entries).toEqual([paint])
    }),
  )
})

test('an epoch reads the same as through Yjs', () => {
  let switches = 0
  fc.assert(
    fc.property(anyMaze(), anyHistory(), (maze, history) => {
      const encoded = appended(firstEpoch(maze), ...history)
      const document = new MazeDocument()
      const entries = inOrder(document.merge([encoded]))
      expect(readEpoch(encoded)).toEqual({ base: document.readBase(), entries })
      expect(scanned(encoded)).toEqual(readEpoch(encoded))
      const { allButPaints } = scanEpoch(encoded)
      expect(allButPaints).toEqual(entries.filter(({ action }) => action.type !== 'paint'))
      switches += allButPaints.filter(({ action }) => !isChange(action)).length
    }),
  )
  expect(switches).toBeGreaterThan(100)
})

test('an update that is only a part of an epoch is refused', () => {
  const document = new MazeDocument()
  document.merge([appended(firstEpoch(drawn('S... ...G')), entry(1))])
  const part = document.append([{ lane: 1, author: 'ada', edits: [entry(2)] }])
  expect(() => readEpoch(part)).toThrow('lacks the beginning of a lane')
  expect(() => readEpoch(document.encodeLanes())).toThrow('has no base')
})

test('any value reads as lib0 reads it', () => {
  const word = fc.oneof(fc.string({ maxLength: 3 }), fc.string({ unit: 'grapheme', maxLength: 30 }))
  const value = fc.oneof(fc.jsonValue(), fc.dictionary(word, fc.oneof(word, fc.uint8Array())))
  fc.assert(
    fc.property(value, (given) => {
      const bytes = encodeAny(given)
      expect(readValue(createDecoder(bytes))).toEqual(decodeAny(bytes))
    }),
    { numRuns: 1000 },
  )
})

test('a value that is cut short is never read as whole', () => {
  const bytes = encodeAny([{ type: 'paint' }, 'first-tab'])
  readValue(createDecoder(bytes))
  for (let length = 0; length < bytes.length; length++)
    expect(() => readValue(createDecoder(bytes.slice(0, length)))).toThrow()
})
