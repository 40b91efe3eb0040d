import { computed, signal } from '@preact/signals'
import type { Effect } from '../../../common/document/replica.ts'
import { type Area, areaOverlap, wholeArea } from '../../../common/maze/geometry.ts'
import type { Editor } from '../../editor/editor.ts'
import { colourOf } from '../../widgets/avatar.tsx'
import { ChangeFinder, type Spot } from './changes.ts'

export const FLASH_MS = 1400
/** In a crowd, the oldest go early. */
export const MOST_FLASHES = 600

export interface Flash extends Spot {
  readonly colour: string
  /** By `performance.now`. */
  readonly at: number
}

/** What the others have just changed on this person's screen. */
export class Flashes {
  /** The oldest first. Some may have run out. */
  readonly recent = signal<readonly Flash[]>([])
  private readonly colours = computed(() => {
    const people = [...this.editor.session.people.all.value.values()]
    return new Map(people.map((person) => [person.author, colourOf(person)]))
  })
  private readonly finder: ChangeFinder
  private shape: string
  /** Held until it is known whether a frame brought them, or a join's catch-up. */
  private found: Spot[] = []

  constructor(private readonly editor: Editor) {
    const { shared, session, lifetime } = editor
    this.finder = new ChangeFinder(shared.maze.peek())
    this.shape = shared.replica.shape
    lifetime.add(
      shared.effects.listen((effect) => this.note(effect)),
      session.frames.listen(() => this.show(this.found.splice(0))),
      session.welcomes.listen(() => this.found.splice(0)),
    )
  }

  private note(effect: Effect): void {
    const { maze, replica, author } = this.editor.shared
    const isNewMaze = replica.shape !== this.shape
    this.shape = replica.shape
    if (isNewMaze) this.recent.value = []
    const seen = !isNewMaze && effect.entries.some((one) => one.author !== author) && this.seen()
    if (!seen) this.finder.skip(maze.peek(), effect)
    else
      this.found = this.finder
        .find(maze.peek(), effect, seen)
        .filter((one) => one.author !== author)
  }

  /** The cells on screen, and the row and column before them, whose thin walls may be. Off squares, all. */
  private seen(): Area | null {
    const maze = this.editor.shared.maze.peek()
    if (maze.grid !== 'square') return wholeArea(maze)
    const { x, y, width, height } = this.editor.viewport.visible.peek()
    const around = {
      x: Math.floor(x) - 1,
      y: Math.floor(y) - 1,
      width: Math.ceil(width) + 2,
      height: Math.ceil(height) + 2,
    }
    return areaOverlap(around, wholeArea(maze))
  }

  private show(spots: readonly Spot[]): void {
    if (spots.length === 0) return
    const colours = this.colours.peek()
    const at = performance.now()
    const fresh = spots.slice(-MOST_FLASHES).flatMap((spot) => {
      // Someone who has left by now has no colour.
      const colour = colours.get(spot.author)
      return colour ? { ...spot, colour, at } : []
    })
    const lasting = this.recent.peek().filter((flash) => at - flash.at < FLASH_MS)
    this.recent.value = [...lasting, ...fresh].slice(-MOST_FLASHES)
  }
}
