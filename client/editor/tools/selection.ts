import { computed, signal } from '@preact/signals'
import { equalityDeep } from 'lib0/function'
import type { Change } from '../../../common/document/change.ts'
import type { Effect } from '../../../common/document/replica.ts'
import { coveredAt, liftRegion, moveChanges } from '../../../common/draw/move.ts'
import {
  blankRegion,
  copyRegion,
  type MirrorAxis,
  mirrorRegion,
  pasteChanges,
  type Region,
  rotateRegion,
} from '../../../common/draw/region.ts'
import {
  type Area,
  areaOverlap,
  type Point,
  type Size,
  sameSize,
  wholeArea,
} from '../../../common/maze/geometry.ts'
import type { Dispatch, MazeReader } from '../dispatch.ts'
import type { Lifetime } from '../lifetime.ts'
import type { Notices } from '../notices.ts'

/** The selected region, and what can be done with it. Each command is one undo step. */
export class Selection {
  private readonly chosen = signal<Area | null>(null)
  /** Cropped to the maze, which somebody may have resized since. */
  readonly area = computed(() => {
    const maze = this.chosen.value && this.shared.maze.value
    return this.chosen.value && maze?.grid === 'square'
      ? areaOverlap(this.chosen.value, wholeArea(maze))
      : null
  })
  /** Where the region would land, while it is being dragged. */
  readonly destination = signal<Point | null>(null)
  /** What the region covers, from when it is pasted or moved until another edit touches it. */
  private beneath: Region | null = null
  /** The region as it was pasted or moved. */
  private left: Region | null = null
  private isEditing = false

  constructor(
    private readonly shared: MazeReader,
    private readonly dispatch: Dispatch,
    private readonly notices: Notices,
    lifetime: Lifetime,
  ) {
    lifetime.add(shared.effects.listen((effect) => this.isEditing || this.giveWayTo(effect)))
  }

  choose(area: Area | null): void {
    this.beneath = null
    this.chosen.value = area
    this.destination.value = null
  }

  copy(): Region | null {
    const area = this.area.peek()
    return area && copyRegion(this.shared.maze.peek(), area)
  }

  clear(): void {
    const area = this.area.peek()
    if (!area) return
    const changes = pasteChanges(this.shared.maze.peek(), this.coveredBy(area), [area.x, area.y])
    this.edit(changes, area, null)
  }

  paste(region: Region, near: Point): void {
    const maze = this.shared.maze.peek()
    const [x, y] = this.keptInside(region, near)
    const target = { x, y, width: region.width, height: region.height }
    this.edit(pasteChanges(maze, region, [x, y]), target, copyRegion(maze, target))
    if (!this.fits(region))
      this.notices.hint('The region is larger than this maze, so it was cropped.')
  }

  carry([dx, dy]: Point): void {
    const area = this.area.peek()
    if (area) this.destination.value = this.keptInside(area, [area.x + dx, area.y + dy])
  }

  drop(): void {
    const area = this.area.peek()
    const to = this.destination.peek()
    if (area && to && (to[0] !== area.x || to[1] !== area.y)) this.rework((region) => region, to)
    this.destination.value = null
  }

  rotate(): void {
    const area = this.area.peek()
    if (!area) return
    if (!this.fits({ width: area.height, height: area.width })) {
      this.notices.hint('Turned, the selection would not fit in the maze.')
      return
    }
    // Truncating treats both directions alike, so four turns end where they began.
    const shift = Math.trunc((area.width - area.height) / 2)
    this.rework(rotateRegion, [area.x + shift, area.y - shift])
  }

  mirror(axis: MirrorAxis): void {
    const area = this.area.peek()
    if (area) this.rework((region) => mirrorRegion(region, axis), [area.x, area.y])
  }

  private rework(transform: (region: Region) => Region, near: Point): void {
    const area = this.area.peek()
    if (!area) return
    const maze = this.shared.maze.peek()
    const beneath = this.coveredBy(area)
    const region = transform(liftRegion(maze, area, beneath))
    const [x, y] = this.keptInside(region, near)
    const target = { x, y, width: region.width, height: region.height }
    const covered = coveredAt(maze, area, beneath, target)
    this.edit(moveChanges(maze, area, region, [x, y], beneath), target, covered)
  }

  /** Makes the changes, and leaves `area` selected with `beneath` under it. */
  private edit(changes: readonly (Change | null)[], area: Area, beneath: Region | null): void {
    this.dispatch((writer) => {
      this.choose(area)
      this.isEditing = true
      writer.edit(...changes)
      this.isEditing = false
      this.beneath = beneath
      this.left = beneath && this.copy()
    })
  }

  /** What lay beneath the region belongs to the maze as it was, and must not come back over another. */
  private giveWayTo(effect: Effect): void {
    const area = this.chosen.peek()
    if (effect.entries.some(({ action }) => action.type === 'replace')) this.choose(null)
    else if (area && this.beneath && this.isTouched(area, effect)) this.beneath = null
  }

  /** The areas also hold the edits that an undo or a new epoch has only replayed. */
  private isTouched(area: Area, { entries, areas, hasGap }: Effect): boolean {
    if (!areas.some((changed) => areaOverlap(changed, area))) return false
    const isDrawnOn = entries.some(
      ({ action }) =>
        action.type === 'resize' || (action.type === 'paint' && areaOverlap(action, area)),
    )
    return isDrawnOn || hasGap || !equalityDeep(this.copy(), this.left)
  }

  /** Plain floor, unless the region floats and the maze has not cropped it. */
  private coveredBy(area: Area): Region {
    return this.beneath && sameSize(this.beneath, area) ? this.beneath : blankRegion(area)
  }

  private fits({ width, height }: Size): boolean {
    const maze = this.shared.maze.peek()
    return width <= maze.width && height <= maze.height
  }

  private keptInside({ width, height }: Size, [x, y]: Point): Point {
    const maze = this.shared.maze.peek()
    return [
      Math.max(0, Math.min(maze.width - width, x)),
      Math.max(0, Math.min(maze.height - height, y)),
    ]
  }
}
