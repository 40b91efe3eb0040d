/** A part of a parcel, as far as it has arrived. */
export interface HeldPart {
  readonly bytes: Uint8Array
  filled: number
}

/** Keeping a part takes memory however small it is. */
const LEAST_PART_BYTES = 1000

/** Parts that need not be sent again. It outlasts connections, and forgets the oldest when full. */
export class PartStore {
  private readonly parts = new Map<string, HeldPart>()
  private bytes = 0

  constructor(private readonly mostBytes: number) {}

  get(key: string): HeldPart | undefined {
    return this.parts.get(key)
  }

  add(key: string, part: HeldPart): void {
    this.remove(key)
    this.parts.set(key, part)
    this.bytes += weightOf(part)
    for (const oldest of this.parts.keys()) {
      if (this.bytes <= this.mostBytes) break
      this.remove(oldest)
    }
  }

  remove(key: string): void {
    const part = this.parts.get(key)
    if (part) this.bytes -= weightOf(part)
    this.parts.delete(key)
  }
}

function weightOf({ bytes }: HeldPart): number {
  return Math.max(bytes.length, LEAST_PART_BYTES)
}
