// Seeded damage to messages. `roll(n)` gives a whole number below n.

const ODD_VALUES = [
  ...[null, true, [], {}, [[]], { toString: 1 }, { _placeholder: true, num: 0 }],
  ...[0, -1, 0.5, 4097, 2 ** 32, 2 ** 53, 1e300],
  ...['', ' ', '\0', '\ud800', '__proto__', 'x'.repeat(300), new Uint8Array([255, 255])],
]

export function corruptBytes(bytes, roll) {
  const result = [...bytes]
  for (let faults = 1 + roll(3); faults > 0; faults--) {
    const at = roll(result.length + 1)
    const kinds = [
      () => result.splice(at, 1, result[at] ^ (1 << roll(8))),
      () => result.splice(at, 1, [0, 1, 127, 128, 255][roll(5)]),
      () => result.splice(at, 0, roll(256)),
      () => result.splice(at, 1 + roll(4)),
      () => result.splice(at),
      () => result.splice(at, 0, ...result.slice(roll(at + 1), at)),
    ]
    kinds[roll(kinds.length)]()
  }
  return Uint8Array.from(result)
}

/** Damages one part of a value, at any depth. */
export function corruptValue(value, roll) {
  if (value instanceof Uint8Array && roll(4) > 0) return corruptBytes(value, roll)
  if (typeof value === 'string' && roll(2) > 0) return corruptText(value, roll)
  const keys = value && typeof value === 'object' ? Object.keys(value) : []
  if (keys.length === 0 || value instanceof Uint8Array || roll(8) === 0) {
    return ODD_VALUES[roll(ODD_VALUES.length)]
  }
  const copy = Array.isArray(value) ? [...value] : { ...value }
  const key = keys[roll(keys.length)]
  if (roll(8) === 0) delete copy[key]
  else copy[key] = corruptValue(copy[key], roll)
  return copy
}

export function corruptText(text, roll) {
  return Buffer.from(corruptBytes(Buffer.from(text), roll)).toString()
}
