import { type ThinWall, WALL_BELOW, WALL_RIGHT } from '../cell.ts'
import { type Area, type Point, pointOf, type Size } from '../geometry.ts'
import { type CellVisitor, Grid, NOWHERE } from './grid.ts'

const RING = 1.2
const TURN = 2 * Math.PI
/** The largest angle that one straight piece of an arc spans. */
const ARC_PIECE = TURN / 96

/**
 * The centre is one cell. Ring 1 has 6, and the count doubles at rings 2, 3, 6, 12, 24 and so on, which
 * keeps a cell between 0.8 and 1.6 times as long as it is deep. Stored mazes depend on these counts.
 */
export function cellsInRing(ring: number): number {
  return ring === 0 ? 1 : 6 << (31 - Math.clz32((4 * ring) / 3))
}

/**
 * `y` is the ring, and `x` the place in it, clockwise from the top. The sides are outward (one for
 * each cell there), clockwise, inward and anticlockwise. A cell owns the clockwise and the inward one.
 */
export class RoundGrid extends Grid {
  private readonly radius = this.height * RING

  get extent(): Size {
    return { width: 2 * this.radius, height: 2 * this.radius }
  }

  override rowLength(y: number): number {
    return cellsInRing(y)
  }

  countSides(index: number): number {
    const y = Math.floor(index / this.width)
    return this.outwardSides(y) + (y === 0 ? 0 : 3)
  }

  neighbour(index: number, side: number): number {
    const y = Math.floor(index / this.width)
    const x = index - y * this.width
    const outward = this.outwardSides(y)
    if (side < outward) return this.indexAt(x * outward + side, y + 1)
    const count = cellsInRing(y)
    if (side === outward + 1)
      return this.indexAt(Math.floor((x * cellsInRing(y - 1)) / count), y - 1)
    return this.indexAt((x + (side === outward ? 1 : count - 1)) % count, y)
  }

  override ownerOf(a: number, b: number): number {
    const isFirstOwner = Math.abs(a - b) === 1 && this.wallBetween(a, b) === WALL_RIGHT
    return isFirstOwner ? Math.min(a, b) : Math.max(a, b)
  }

  wallBetween(a: number, b: number): ThinWall {
    return Math.floor(a / this.width) === Math.floor(b / this.width) ? WALL_RIGHT : WALL_BELOW
  }

  wallsAt(x: number, y: number): number {
    return y > 0 && x < cellsInRing(y) ? WALL_RIGHT | WALL_BELOW : 0
  }

  /** The best way goes in to some ring, round that, and out again. */
  leastSteps(a: number, b: number): number {
    const [[ax, ay], [bx, by]] = [pointOf(this, a), pointOf(this, b)]
    let least = ay + by
    // Of rings with the same count only the outermost can be best, and that is about half as far out.
    for (let ring = Math.min(ay, by); ring > 0; ring = Math.ceil(cellsInRing(ring) / 8) - 1) {
      const count = cellsInRing(ring)
      const apart = Math.abs(
        Math.floor((ax * count) / cellsInRing(ay)) - Math.floor((bx * count) / cellsInRing(by)),
      )
      least = Math.min(least, ay + by - 2 * ring + Math.min(apart, count - apart))
    }
    return least
  }

  centre([x, y]: Point): Point {
    return this.pointAt(y === 0 ? 0 : y + 0.5, (x + 0.5) / cellsInRing(y))
  }

  sideLine(index: number, side: number): Point[] {
    const [x, y] = pointOf(this, index)
    const outward = this.outwardSides(y)
    const turned = (share: number): number => (x + share) / cellsInRing(y)
    if (side < outward) return this.arc(y + 1, turned(side / outward), turned((side + 1) / outward))
    if (side === outward) return [this.pointAt(y + 1, turned(1)), this.pointAt(y, turned(1))]
    if (side === outward + 1) return this.arc(y, turned(1), turned(0))
    return [this.pointAt(y, turned(0)), this.pointAt(y + 1, turned(0))]
  }

  /** It follows the rings and the spokes. Where a ring splits, it turns in the inner one. */
  override stepLine(from: number, to: number): Point[] {
    const [[fromX, fromY], [x, y]] = [pointOf(this, from), pointOf(this, to)]
    if (fromY === 0 || y === 0) return super.stepLine(from, to)
    const begin = (fromX + 0.5) / cellsInRing(fromY)
    const turns = (x + 0.5) / cellsInRing(y)
    const end = turns - Math.round(turns - begin)
    const arc = begin === end ? [] : this.arc(Math.min(fromY, y) + 0.5, begin, end)
    if (y < fromY && arc.length > 0) return arc
    return y === fromY ? arc.slice(1) : [...arc.slice(1), this.centre([x, y])]
  }

  cellAt(x: number, y: number): number {
    const [dx, dy] = [x - this.radius, y - this.radius]
    const ring = Math.floor(Math.sqrt(dx * dx + dy * dy) / RING)
    if (ring >= this.height) return NOWHERE
    const count = cellsInRing(ring)
    return ring * this.width + (Math.floor((turnsTo(dx, dy) + 1) * count) % count)
  }

  forEachCellIn(area: Area, visit: CellVisitor): void {
    const xs = [area.x - this.radius, area.x + area.width - this.radius]
    const ys = [area.y - this.radius, area.y + area.height - this.radius]
    const nearest = Math.hypot(...[xs, ys].map(([low, high]) => Math.max(0, low, -high)))
    const furthest = Math.hypot(...[xs, ys].map(([low, high]) => Math.max(-low, high)))
    // Unless the area holds the centre, its corners span under half a turn about its own middle.
    const middle = turnsTo(xs[0] + xs[1], ys[0] + ys[1])
    const corners = xs
      .flatMap((dx) => ys.map((dy) => turnsTo(dx, dy)))
      .map((turns) => turns - Math.round(turns - middle))
    const [from, to] = nearest === 0 ? [0, 1] : [Math.min(...corners), Math.max(...corners)]
    for (let y = Math.floor(nearest / RING); y < Math.min(this.height, furthest / RING); y++) {
      const count = cellsInRing(y)
      const first = Math.floor(from * count)
      for (let place = first; place < Math.min(first + count, to * count); place++) {
        const x = (place + count) % count
        visit(y * this.width + x, x, y)
      }
    }
  }

  private outwardSides(y: number): number {
    return y + 1 === this.height ? 1 : cellsInRing(y + 1) / cellsInRing(y)
  }

  private pointAt(rings: number, turns: number): Point {
    const [reach, angle] = [rings * RING, turns * TURN]
    return [this.radius + reach * Math.sin(angle), this.radius - reach * Math.cos(angle)]
  }

  private arc(rings: number, from: number, to: number): Point[] {
    // Rounding must not give the two cells on an arc different counts.
    const pieces = Math.ceil((Math.abs(to - from) * TURN) / ARC_PIECE - 1e-6)
    const points: Point[] = []
    for (let at = 0; at <= pieces; at++)
      points.push(this.pointAt(rings, from + ((to - from) * at) / pieces))
    return points
  }
}

/** Clockwise from the top, between -1/2 and 1/2. */
function turnsTo(dx: number, dy: number): number {
  return Math.atan2(dx, -dy) / TURN
}
