/** The priority queue of Dijkstra's algorithm, in linear time for steps of small whole costs. */
export class BucketQueue {
  private readonly buckets: number[][]
  private queued = 0

  /** No cell is ever queued more than `maxStep` beyond the one being visited. */
  constructor(maxStep: number) {
    this.buckets = Array.from({ length: maxStep + 1 }, () => [])
  }

  add(index: number, distance: number): void {
    this.buckets[distance % this.buckets.length].push(index)
    this.queued++
  }

  /** Visits cells nearest first, those added meanwhile too, until `visit` returns true. */
  drain(visit: (index: number, distance: number) => boolean): void {
    for (let distance = 0; this.queued > 0; distance++) {
      const slot = distance % this.buckets.length
      for (let wave = this.buckets[slot]; wave.length > 0; wave = this.buckets[slot]) {
        this.buckets[slot] = []
        this.queued -= wave.length
        for (const index of wave) if (visit(index, distance)) return
      }
    }
  }
}
