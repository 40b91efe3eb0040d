/** Holds the entries that wait to be expanded, and decides which is next. */
export interface Frontier {
  readonly size: number
  /** Only a heap uses the priority. */
  push(entry: number, priority: number): void
  peek(): number
  pop(): number
}

export class Queue implements Frontier {
  private arriving: number[] = []
  /** The front of the queue is this list's end. */
  private leaving: number[] = []

  get size(): number {
    return this.arriving.length + this.leaving.length
  }

  push(entry: number): void {
    this.arriving.push(entry)
  }

  peek(): number {
    if (this.leaving.length === 0) {
      this.leaving = this.arriving.reverse()
      this.arriving = []
    }
    return this.leaving[this.leaving.length - 1]
  }

  pop(): number {
    const entry = this.peek()
    this.leaving.pop()
    return entry
  }
}

/** On open floor it grows as large as the maze, hence the typed array. */
export class Stack implements Frontier {
  size = 0
  private entries = new Int32Array(64)

  push(entry: number): void {
    if (this.size === this.entries.length) {
      const larger = new Int32Array(this.size * 2)
      larger.set(this.entries)
      this.entries = larger
    }
    this.entries[this.size++] = entry
  }

  peek(): number {
    return this.entries[this.size - 1]
  }

  pop(): number {
    return this.entries[--this.size]
  }
}
