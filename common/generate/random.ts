/**
 * A Weyl sequence passed through MurmurHash3's finaliser. It uses only exact arithmetic, so a seed
 * gives the same numbers in every engine. Seeds are promised for ever: neither this class nor the
 * order in which a generator draws from it may change.
 */
export class Random {
  private state: number

  constructor(seed: number) {
    // Unmixed, two seeds could be the same sequence a few steps apart.
    this.state = mix(seed)
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit)
  }

  chance(probability: number): boolean {
    return this.fraction() < probability
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const shuffled: Item[] = []
    for (const [count, item] of items.entries()) {
      const slot = this.below(count + 1)
      shuffled[count] = shuffled[slot]
      shuffled[slot] = item
    }
    return shuffled
  }

  private fraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0
    return (mix(this.state) >>> 0) / 2 ** 32
  }
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}
