// A grid of bytes as indexes into a palette; packing.ts has the layout. The page packs and unpacks up to
// 16 million cells on its main thread, so these loops take eight at a time and look them up in pairs.
// Eight indexes fill a whole number of bytes.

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
  const seen = new Uint8Array(256)
  const view = viewOf(values)
  const rest = inGroups(values.length, (from, to) => {
    for (let at = from, last = ~view.getInt32(from); at < to; at += 4) {
      const word = view.getInt32(at)
      if (word === last) continue
      seen[word & 255] =
        seen[(word >>> 8) & 255] =
        seen[(word >>> 16) & 255] =
        seen[word >>> 24] =
          1
      last = word
    }
  })
  for (const value of values.subarray(rest)) seen[value] = 1
  return [...seen.keys()].filter((value) => seen[value])
}

/** Whether the values come in at most so many runs. */
export function hasFewRuns(values: Uint8Array, most: number): boolean {
  const view = viewOf(values)
  let runs = Math.min(1, values.length)
  let at = 1
  for (; at + 4 <= values.length && runs <= most; at += 4)
    runs += countNonZeroBytes(view.getInt32(at) ^ view.getInt32(at - 1))
  for (; at < values.length && runs <= most; at++) if (values[at] !== values[at - 1]) runs++
  return runs <= most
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
  const rest = inGroups(values.length, (from, to) => {
    const shift = 2 * bits
    for (let at = from, byte = (from / 8) * bits; at < to; at += 8, byte += bits) {
      const first = source.getInt32(at, true)
      const second = source.getInt32(at + 4, true)
      const low = pairs[first & 0xffff] | (pairs[first >>> 16] << shift)
      const high = pairs[second & 0xffff] | (pairs[second >>> 16] << shift)
      // In two steps, since a shift by 32 does nothing.
      target.setInt32(byte, low | ((high << shift) << shift), true)
      if (bits > 4) target.setInt32(byte + 4, high >>> (32 - 2 * shift), true)
    }
  })
  for (let at = rest, bit = rest * bits; at < values.length; at++, bit += bits) {
    const index = palette.indexOf(values[at]) << (bit % 8)
    indexes[bit >>> 3] |= index
    if (index > 255) indexes[(bit >>> 3) + 1] |= index >>> 8
  }
  return packed
}

/** Null if the mask is damaged, or holds another number of values. */
export function unpackMask(packed: Uint8Array, count: number): Uint8Array | null {
  const paletteSize = packed[1] + 1
  if (packed.length !== maskLength(paletteSize, count)) return null
  const palette = [...packed.subarray(2, 2 + paletteSize)]
  const indexes = packed.subarray(2 + paletteSize)
  const bits = bitsFor(paletteSize)
  const pairs = new Int32Array(1 << (2 * bits)).fill(-1)
  forEachPair(palette, bits, (both, index) => {
    pairs[index] = both
  })
  const values = new Uint8Array(count)
  const [source, target] = [viewOf(indexes), viewOf(values)]
  let isDamaged = false
  const rest = inGroups(count, (from, to) => {
    const [shift, pair] = [2 * bits, pairs.length - 1]
    let faults = 0
    for (let at = from, byte = (from / 8) * bits; at < to; at += 8, byte += bits) {
      const low = source.getInt32(byte, true)
      const high = source.getInt32(byte + (bits >> 1), true) >>> (4 * (bits & 1))
      const a = pairs[low & pair]
      const b = pairs[(low >>> shift) & pair]
      const c = pairs[high & pair]
      const d = pairs[(high >>> shift) & pair]
      faults |= a | b | c | d
      target.setInt32(at, a | (b << 16), true)
      target.setInt32(at + 4, c | (d << 16), true)
    }
    isDamaged ||= faults < 0
  })
  for (let at = rest, bit = rest * bits; at < count; at++, bit += bits) {
    const both = indexes[bit >>> 3] | (indexes[(bit >>> 3) + 1] << 8)
    const index = (both >>> (bit % 8)) & ((1 << bits) - 1)
    isDamaged ||= index >= paletteSize
    values[at] = palette[index]
  }
  return isDamaged ? null : values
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

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
}

function bitsFor(paletteSize: number): number {
  return Math.max(1, 32 - Math.clz32(paletteSize - 1))
}

function countNonZeroBytes(word: number): number {
  const topBits = (((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) & 0x80808080
  return Math.imul(topBits >>> 7, 0x01010101) >>> 24
}
