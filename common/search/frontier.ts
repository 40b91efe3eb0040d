/** Holds the entries that wait to be expanded, and decides which is next. */
export interface Frontier {
  readonly size: number
  /** Only a heap uses the priority, and among equal ones the estimate. */
  push(entry: number, priority: number, estimate: number): void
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

/** A binary heap. It serves the least priority first, then the least estimate, then the one pushed first. */
export class Heap implements Frontier {
  size = 0
  private pushes = 0
  private readonly entries: number[] = []
  private readonly priorities: number[] = []
  private readonly estimates: number[] = []
  private readonly tickets: number[] = []

  push(entry: number, priority: number, estimate = 0): void {
    const { priorities, estimates } = this
    let hole = this.size++
    for (let above = (hole - 1) >> 1; hole > 0; above = (hole - 1) >> 1) {
      if ((priorities[above] - priority || estimates[above] - estimate) <= 0) break
      this.copy(above, hole)
      hole = above
    }
    this.entries[hole] = entry
    priorities[hole] = priority
    estimates[hole] = estimate
    this.tickets[hole] = this.pushes++
  }

  peek(): number {
    return this.entries[0]
  }

  pop(): number {
    const top = this.entries[0]
    const last = --this.size
    let hole = 0
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && this.precedes(child + 1, child)) child++
      if (this.precedes(last, child)) break
      this.copy(child, hole)
      hole = child
    }
    this.copy(last, hole)
    return top
  }

  private precedes(a: number, b: number): boolean {
    const lead = this.priorities[b] - this.priorities[a] || this.estimates[b] - this.estimates[a]
    return lead > 0 || (lead === 0 && this.tickets[a] < this.tickets[b])
  }

  private copy(from: number, to: number): void {
    this.entries[to] = this.entries[from]
    this.priorities[to] = this.priorities[from]
    this.estimates[to] = this.estimates[from]
    this.tickets[to] = this.tickets[from]
  }
}
