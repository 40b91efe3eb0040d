// Packs a grid of bytes as runs or as a bit mask, whichever is smaller. Stored rooms hold the result.
//
//   runs:  0, then (length as a base-128 varint, value) until the end
//   mask:  1, the palette's size less one, the palette, then each byte's index in the palette,
//          in as few bits as fit, low bits first

import { viewOf } from '../bytes.ts'
import {
  hasFewRuns,
  MASK,
  maskLength,
  packMask,
  paletteOf,
  repackMask,
  unpackMask,
} from './mask.ts'

const RUNS = 0

export type RunVisitor = (start: number, length: number, value: number) => void

/** Writes runs one by one, for a grid too sparse to be worth allocating. */
export class RunWriter {
  private readonly bytes: number[] = [RUNS]
  private value = 0
  private length = 0

  add(length: number, value: number): void {
    if (length === 0) return
    if (value !== this.value) this.flush()
    this.value = value
    this.length += length
  }

  finish(): Uint8Array {
    this.flush()
    return Uint8Array.from(this.bytes)
  }

  private flush(): void {
    if (this.length === 0) return
    for (; this.length > 127; this.length >>>= 7) this.bytes.push((this.length & 127) | 128)
    this.bytes.push(this.length, this.value)
    this.length = 0
  }
}

export function pack(values: Uint8Array): Uint8Array {
  // Runs that beat the smallest mask need no palette.
  if (runsBeat(maskLength(1, values.length), values)) return packRuns(values)
  const palette = paletteOf(values)
  const runsAreSmaller = runsBeat(maskLength(palette.length, values.length), values)
  return runsAreSmaller ? packRuns(values) : packMask(values, palette)
}

/** The same as `pack`, given the packing of values that differ only at the `changed` places. */
export function repack(
  earlier: Uint8Array,
  values: Uint8Array,
  changed: readonly number[],
): Uint8Array {
  const staysMask = earlier[0] === MASK && !runsBeat(earlier.length, values)
  return (staysMask && repackMask(earlier, values, changed)) || pack(values)
}

function runsBeat(maskBytes: number, values: Uint8Array): boolean {
  return hasFewRuns(values, maskBytes / 2)
}

function packRuns(values: Uint8Array): Uint8Array {
  const writer = new RunWriter()
  visitValues(values, (_start, length, value) => writer.add(length, value))
  return writer.finish()
}

/** Visits the runs of `count` packed bytes in order. False if the packing is damaged. */
export function forEachRun(packed: Uint8Array, count: number, visit: RunVisitor): boolean {
  if (packed[0] === RUNS) return visitRuns(packed, count, visit)
  return packed[0] === MASK && visitMask(packed, count, visit)
}

function visitRuns(packed: Uint8Array, count: number, visit: RunVisitor): boolean {
  let start = 0
  for (let at = 1; at < packed.length; ) {
    let length = 0
    for (let shift = 0, more = true; more; shift += 7) {
      if (shift > 21) return false
      length |= (packed[at] & 127) << shift
      more = packed[at++] > 127
    }
    if (at >= packed.length || length === 0 || start + length > count) return false
    visit(start, length, packed[at++])
    start += length
  }
  return start === count
}

function visitMask(packed: Uint8Array, count: number, visit: RunVisitor): boolean {
  const values = unpackMask(packed, count)
  if (values) visitValues(values, visit)
  return values !== null
}

function visitValues(values: Uint8Array, visit: RunVisitor): void {
  const view = viewOf(values)
  for (let start = 0, end = 0; start < values.length; start = end) {
    const four = Math.imul(values[start], 0x01010101)
    while (end + 4 <= values.length && view.getInt32(end) === four) end += 4
    while (end < values.length && values[end] === values[start]) end++
    visit(start, end - start, values[start])
  }
}

/** Whether `packed` holds exactly `count` bytes, all of them allowed. */
export function isPacking(
  packed: Uint8Array,
  count: number,
  allows: (value: number) => boolean,
): boolean {
  let allowed = true
  const whole = forEachRun(packed, count, (_start, _length, value) => {
    allowed &&= allows(value)
  })
  return whole && allowed
}

export function unpack(packed: Uint8Array, count: number): Uint8Array {
  const values = packed[0] === MASK ? unpackMask(packed, count) : unpackRuns(packed, count)
  if (!values) throw new Error('The packed cells are damaged.')
  return values
}

function unpackRuns(packed: Uint8Array, count: number): Uint8Array | null {
  const values = new Uint8Array(count)
  const whole = forEachRun(packed, count, (start, length, value) => {
    // A call to fill costs more than a short loop.
    if (length > 32) values.fill(value, start, start + length)
    else for (let i = start; i < start + length; i++) values[i] = value
  })
  return whole ? values : null
}
