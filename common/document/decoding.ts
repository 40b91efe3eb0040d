// lib0's `readAny`, about three times as fast for edits. Most of its time goes into decoding the same few
// field names again and again, so short strings are remembered.

import { type Decoder, readAny, readVarString, readVarUint } from 'lib0/decoding'

/** The first byte of a value in lib0's encoding. */
const [ARRAY, OBJECT, STRING] = [117, 118, 119]
const LONGEST_WORD = 24
const SLOTS = 4096
const words: (string | undefined)[] = Array(SLOTS).fill(undefined)

export function readValue(decoder: Decoder): unknown {
  const tag = decoder.arr[decoder.pos]
  if (tag !== ARRAY && tag !== OBJECT && tag !== STRING) return readAny(decoder)
  decoder.pos++
  if (tag === STRING) return readWord(decoder)
  let count = readVarUint(decoder)
  if (tag === ARRAY) {
    const array: unknown[] = []
    while (count-- > 0) array.push(readValue(decoder))
    return array
  }
  const object: Record<string, unknown> = {}
  while (count-- > 0) object[readWord(decoder)] = readValue(decoder)
  return object
}

function readWord(decoder: Decoder): string {
  const { arr: bytes, pos } = decoder
  const length = bytes[pos]
  if (!(length <= LONGEST_WORD)) return readVarString(decoder)
  const slot = (bytes[pos + length] * 61 + bytes[pos + (length >> 1)] * 7 + length) % SLOTS
  const known = words[slot]
  if (known !== undefined && skipWord(decoder, known)) return known
  const word = readVarString(decoder)
  // Only in ASCII is each byte a character.
  if (word.length === length) words[slot] = word
  return word
}

/** Moves past a short ASCII string, if that comes next, and says whether it did. */
export function skipWord(decoder: Decoder, word: string): boolean {
  const { arr: bytes, pos } = decoder
  if (bytes[pos] !== word.length) return false
  for (let at = 0; at < word.length; at++)
    if (bytes[pos + 1 + at] !== word.charCodeAt(at)) return false
  decoder.pos += 1 + word.length
  return true
}
