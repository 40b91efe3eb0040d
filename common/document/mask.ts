// A grid of bytes as indexes into a palette; packing.ts has the layout. The page packs and unpacks up to
// 16 million cells on its main thread, so these loops take four at a time.

export const MASK = 1

export function maskLength(paletteSize: number, count: number): number {
  return 2 + paletteSize + Math.ceil((count * bitsFor(paletteSize)) / 8)
}

/** The values that occur, in ascending order, and the number of runs that they come in. */
export function survey(values: Uint8Array): { palette: number[]; runs: number } {
  const words = new Words(values, values[values.length - 1])
  const seen = new Uint8Array(256)
  let runs = 0
  for (let at = 0, last = values[0] ^ 1; at < values.length; at += 4) {
    const word = words.read(at)
    const changes = word ^ ((word << 8) | last)
    if (changes === 0) continue
    last = word >>> 24
    seen[word & 255] = seen[(word >>> 8) & 255] = seen[(word >>> 16) & 255] = seen[last] = 1
    runs += countNonZeroBytes(changes)
  }
  return { palette: [...seen.keys()].filter((value) => seen[value]), runs }
}

export function packMask(values: Uint8Array, palette: readonly number[]): Uint8Array {
  const packed = new Uint8Array(maskLength(palette.length, values.length))
  packed.set([MASK, palette.length - 1, ...palette])
  const places = new Uint8Array(256)
  for (const [place, value] of palette.entries()) places[value] = place
  const words = new Words(values, palette[0])
  const bits = bitsFor(palette.length)
  let to = 2 + palette.length
  let held = 0
  let heldBits = 0
  for (let at = 0; at < values.length; at += 4) {
    const word = words.read(at)
    const low = places[word & 255] | (places[(word >>> 8) & 255] << bits)
    const high = places[(word >>> 16) & 255] | (places[word >>> 24] << bits)
    held |= (low | (high << (2 * bits))) << heldBits
    for (heldBits += 4 * bits; heldBits >= 8 && to < packed.length; heldBits -= 8) {
      packed[to++] = held
      held >>>= 8
    }
  }
  if (to < packed.length) packed[to] = held
  return packed
}

/** Null if the mask is damaged, or holds another number of values. */
export function unpackMask(packed: Uint8Array, count: number): Uint8Array | null {
  const paletteSize = packed[1] + 1
  if (packed.length !== maskLength(paletteSize, count)) return null
  const palette = new Int32Array(256).fill(-1)
  palette.set(packed.subarray(2, 2 + paletteSize))
  const values = new Uint8Array(count)
  const view = new DataView(values.buffer)
  const bits = bitsFor(paletteSize)
  const lowBits = (1 << bits) - 1
  let from = 2 + paletteSize
  let held = 0
  let heldBits = 0
  let faults = 0
  for (let at = 0; at < count; at += 4) {
    for (; heldBits < 4 * bits && from < packed.length; heldBits += 8) {
      held |= packed[from++] << heldBits
    }
    if (at + 4 > count) break
    const a = palette[held & lowBits]
    const b = palette[(held >>> bits) & lowBits]
    const c = palette[(held >>> (2 * bits)) & lowBits]
    const d = palette[(held >>> (3 * bits)) & lowBits]
    faults |= a | b | c | d
    view.setInt32(at, a | (b << 8) | (c << 16) | (d << 24), true)
    // In two steps, since a shift by 32 does nothing.
    held = (held >>> (2 * bits)) >>> (2 * bits)
    heldBits -= 4 * bits
  }
  for (let at = count - (count % 4); at < count; at++, held >>>= bits) {
    faults |= palette[held & lowBits]
    values[at] = palette[held & lowBits]
  }
  return faults < 0 ? null : values
}

function bitsFor(paletteSize: number): number {
  return Math.max(1, 32 - Math.clz32(paletteSize - 1))
}

function countNonZeroBytes(word: number): number {
  const topBits = (((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) & 0x80808080
  return Math.imul(topBits >>> 7, 0x01010101) >>> 24
}

/** Reads four bytes as one number, the first lowest. Past the end they are `filler`. */
class Words {
  private readonly view: DataView
  private readonly whole: number
  private readonly rest: number

  constructor(bytes: Uint8Array, filler: number) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    this.whole = bytes.length - (bytes.length % 4)
    const rest = [0, 1, 2, 3].map((offset) => bytes[this.whole + offset] ?? filler)
    this.rest = rest.reduceRight((word, byte) => (word << 8) | byte)
  }

  read(at: number): number {
    return at < this.whole ? this.view.getInt32(at, true) : this.rest
  }
}
