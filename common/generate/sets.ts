/** Union-find over the numbers below `count`. */
export class DisjointSets {
  /** A member's parent, or for a root the size of its set, negated. */
  private readonly parents: Int32Array

  constructor(count: number) {
    this.parents = new Int32Array(count).fill(-1)
  }

  rootOf(member: number): number {
    const { parents } = this
    let root = member
    while (parents[root] >= 0) root = parents[root]
    if (root !== member) parents[member] = root
    return root
  }

  sizeOf(member: number): number {
    return -this.parents[this.rootOf(member)]
  }

  /** False if the two were in one set already. */
  join(a: number, b: number): boolean {
    const { parents } = this
    const rootA = this.rootOf(a)
    const rootB = this.rootOf(b)
    if (rootA === rootB) return false
    const larger = parents[rootA] <= parents[rootB] ? rootA : rootB
    const smaller = rootA + rootB - larger
    parents[larger] += parents[smaller]
    parents[smaller] = larger
    return true
  }
}
