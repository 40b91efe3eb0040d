// A grid of bytes as indexes into a palette; packing.ts has the layout. The page packs and unpacks up to
// 16 million cells on its main thread, so these loops take eight at a time and look them up in pairs.
// Eight indexes fill a whole number of bytes.

import { viewOf } from '../bytes.ts'

export const MASK = 1

/** The last values go one by one, since a group's eight bytes might reach past the end. */
const LAST_VALUES = 64
/** A function that is called often is compiled sooner than one long loop. */
const VALUES_A_CALL = 8192

export function maskLength(paletteSize: number, count: number): number {
  return 2 + paletteSize + Math.ceil((count * bitsFor(paletteSize)) / 8)
}

/** The values that occur, in ascending order. */
export function paletteOf(values: Uint8Array): number[] {
  const view = viewOf(values)
  const seenPairs = new Uint8Array(values.length > VALUES_A_CALL ? 1 << 16 : 0)
  const rest =
    seenPairs.length && inGroups(values.length, (from, to) => notePairs(view, from, to, seenPairs))
  const seen = new Uint8Array(256)
  for (let pair = seenPairs.indexOf(1); pair >= 0; pair = seenPairs.indexOf(1, pair + 1))
    seen[pair & 255] = seen[pair >>> 8] = 1
  for (const value of values.subarray(rest)) seen[value] = 1
  return [...seen.keys()].filter((value) => seen[value])
}

function notePairs(view: DataView, from: number, to: number, seen: Uint8Array): void {
  for (let at = from; at < to; at += 4) {
    const word = view.getInt32(at, true)
    seen[word & 0xffff] = seen[word >>> 16] = 1
  }
}

/** Whether the values come in at most so many runs. */
export function hasFewRuns(values: Uint8Array, most: number): boolean {
  const view = viewOf(values)
  let runs = Math.min(1, values.length)
  const rest = inGroups(values.length, (from, to) => {
    if (runs <= most) runs += countChanges(view, from, to)
  })
  for (let at = rest + 1; at < values.length; at++) if (values[at] !== values[at - 1]) runs++
  return runs <= most
}

/** How many of the values differ from the next. */
function countChanges(view: DataView, from: number, to: number): number {
  let changes = 0
  for (let at = from; at < to; at += 4)
    changes += countNonZeroBytes(view.getInt32(at) ^ view.getInt32(at + 1))
  return changes
}

export function packMask(values: Uint8Array, palette: readonly number[]): Uint8Array {
  const packed = new Uint8Array(maskLength(palette.length, values.length))
  packed.set([MASK, palette.length - 1, ...palette])
  const indexes = packed.subarray(2 + palette.length)
  const bits = bitsFor(palette.length)
  const pairs = new Uint16Array(256 * (palette[palette.length - 1] + 1))
  forEachPair(palette, bits, (both, index) => {
    pairs[both] = index
  })
  const [source, target] = [viewOf(values), viewOf(indexes)]
  const rest = inGroups(values.length, (from, to) =>
    packGroups(source, target, from, to, bits, pairs),
  )
  for (let at = rest; at < values.length; at++)
    writeIndex(indexes, at, bits, palette.indexOf(values[at]))
  return packed
}

/**
 * What `packMask` would give for `values`, from the mask of others that differ only at the `changed`
 * places. Null if the palette is no longer the same.
 */
export function repackMask(
  earlier: Uint8Array,
  values: Uint8Array,
  changed: readonly number[],
): Uint8Array | null {
  const packed = new Uint8Array(earlier)
  const { palette, indexes, bits } = partsOf(packed)
  for (const at of changed) {
    const index = palette.indexOf(values[at])
    if (index < 0) return null
    writeIndex(indexes, at, bits, index)
  }
  return palette.every((value) => values.includes(value)) ? packed : null
}

function writeIndex(indexes: Uint8Array, at: number, bits: number, index: number): void {
  const [byte, shift] = [(at * bits) >>> 3, (at * bits) % 8]
  const both =
    ((indexes[byte] | (indexes[byte + 1] << 8)) & ~(((1 << bits) - 1) << shift)) | (index << shift)
  indexes[byte] = both
  if (shift + bits > 8) indexes[byte + 1] = both >>> 8
}

function partsOf(packed: Uint8Array): { palette: number[]; indexes: Uint8Array; bits: number } {
  const size = packed[1] + 1
  return {
    palette: [...packed.subarray(2, 2 + size)],
    indexes: packed.subarray(2 + size),
    bits: bitsFor(size),
  }
}

function packGroups(
  source: DataView,
  target: DataView,
  from: number,
  to: number,
  bits: number,
  pairs: Uint16Array,
): void {
  const shift = 2 * bits
  for (let at = from, byte = (from >> 3) * bits; at < to; at += 8, byte += bits) {
    const first = source.getInt32(at, true)
    const second = source.getInt32(at + 4, true)
    const low = pairs[first & 0xffff] | (pairs[first >>> 16] << shift)
    const high = pairs[second & 0xffff] | (pairs[second >>> 16] << shift)
    // In two steps, since a shift by 32 does nothing.
    target.setInt32(byte, low | ((high << shift) << shift), true)
    if (bits > 4) target.setInt32(byte + 4, high >>> (32 - 2 * shift), true)
  }
}

/** Null if the mask is damaged, or holds another number of values. */
export function unpackMask(packed: Uint8Array, count: number): Uint8Array | null {
  if (packed.length !== maskLength(packed[1] + 1, count)) return null
  const { palette, indexes, bits } = partsOf(packed)
  const pairs = new Int32Array(1 << (2 * bits)).fill(-1)
  forEachPair(palette, bits, (both, index) => {
    pairs[index] = both
  })
  const values = new Uint8Array(count)
  const [source, target] = [viewOf(indexes), viewOf(values)]
  let isDamaged = false
  const rest = inGroups(count, (from, to) => {
    isDamaged ||= !unpackGroups(source, target, from, to, bits, pairs)
  })
  for (let at = rest, bit = rest * bits; at < count; at++, bit += bits) {
    const both = indexes[bit >>> 3] | (indexes[(bit >>> 3) + 1] << 8)
    const index = (both >>> (bit % 8)) & ((1 << bits) - 1)
    isDamaged ||= index >= palette.length
    values[at] = palette[index]
  }
  return isDamaged ? null : values
}

/** False if an index lies past the palette. */
function unpackGroups(
  source: DataView,
  target: DataView,
  from: number,
  to: number,
  bits: number,
  pairs: Int32Array,
): boolean {
  const shift = 2 * bits
  const pair = (1 << shift) - 1
  let faults = 0
  for (let at = from, byte = (from >> 3) * bits; at < to; at += 8, byte += bits) {
    const low = source.getInt32(byte, true)
    const high = source.getInt32(byte + (bits >> 1), true) >> (4 * (bits & 1))
    const a = pairs[low & pair]
    const b = pairs[(low >> shift) & pair]
    const c = pairs[high & pair]
    const d = pairs[(high >> shift) & pair]
    faults |= a | b | c | d
    target.setInt32(at, a | (b << 16), true)
    target.setInt32(at + 4, c | (d << 16), true)
  }
  return faults >= 0
}

/** Visits stretches of whole groups of eight. Returns where the remaining values begin. */
function inGroups(count: number, visit: (from: number, to: number) => void): number {
  const end = Math.max(0, count - (count % 8) - LAST_VALUES)
  for (let from = 0; from < end; from += VALUES_A_CALL)
    visit(from, Math.min(end, from + VALUES_A_CALL))
  return end
}

/** Every two values as one number, with their two indexes as another. The first is the lower in both. */
function forEachPair(
  palette: readonly number[],
  bits: number,
  visit: (both: number, index: number) => void,
): void {
  for (const [low, first] of palette.entries())
    for (const [high, second] of palette.entries())
      visit(first | (second << 8), low | (high << bits))
}

function bitsFor(paletteSize: number): number {
  return Math.max(1, 32 - Math.clz32(paletteSize - 1))
}

function countNonZeroBytes(word: number): number {
  const topBits = (((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) & 0x80808080
  return Math.imul(topBits >>> 7, 0x01010101) >>> 24
}
