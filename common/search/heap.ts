import type { Frontier } from './frontier.ts'

/** A binary heap. It serves the least priority first, and among equals the one pushed first. */
export class Heap implements Frontier {
  size = 0
  private pushes = 0
  private readonly entries: number[] = []
  private readonly priorities: number[] = []
  private readonly tickets: number[] = []

  push(entry: number, priority: number): void {
    let hole = this.size++
    while (hole > 0 && this.priorities[(hole - 1) >> 1] > priority) {
      this.copy((hole - 1) >> 1, hole)
      hole = (hole - 1) >> 1
    }
    this.entries[hole] = entry
    this.priorities[hole] = priority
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
    const lead = this.priorities[b] - this.priorities[a]
    return lead > 0 || (lead === 0 && this.tickets[a] < this.tickets[b])
  }

  private copy(from: number, to: number): void {
    this.entries[to] = this.entries[from]
    this.priorities[to] = this.priorities[from]
    this.tickets[to] = this.tickets[from]
  }
}
