import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import { beginWalk, costOfSteps, type WalkStep, walk } from '../../../common/check/walk.ts'
import { frameKey } from '../../../common/maze/frame.ts'
import { type Point, pointOf } from '../../../common/maze/geometry.ts'
import { copyMaze, isSolid, type Maze } from '../../../common/maze/maze.ts'
import type { Participant } from '../../../common/protocol/lesson.ts'
import type { RouteLength } from '../../../common/solve/route.ts'
import type { Editor } from '../../editor/editor.ts'
import { wayTowards } from './steering.ts'

export interface Walker extends Participant {
  readonly cell: Point
}

/** Walking the maze by the solver's rules, in a race or for practice. */
export interface Walk {
  /** The moves so far, the beginning included. Empty while one is not walking. */
  readonly trail: ReadonlySignal<readonly WalkStep[]>
  readonly others: ReadonlySignal<readonly Walker[]>
  /** `heading` is a direction on the screen. */
  step(heading: Point): void
}

export function lengthOf(trail: readonly WalkStep[]): RouteLength {
  return { steps: trail.length - 1, cost: costOfSteps(trail) }
}

/** What a walk was finished on, which later edits must not change. */
interface Finish {
  readonly maze: Maze
  readonly shortest: RouteLength | null
}

/** A walk outside any race. The server neither checks nor keeps it. */
export class Practice implements Walk {
  readonly trail = signal<readonly WalkStep[]>([])
  readonly finish = signal<Finish | null>(null)
  readonly others = computed((): Walker[] => {
    const { others, whereabouts } = this.editor.session.people
    return others.value.flatMap((person) => {
      const cell = whereabouts.value.get(person.id)?.walker
      return cell ? [{ ...person, cell }] : []
    })
  })

  constructor(private readonly editor: Editor) {
    const { shared, session } = editor
    const frame = computed(() => frameKey(shared.maze.value))
    // After a change of size or grid the trail's indices name other cells.
    frame.subscribe(() => this.restartIf(true))
    shared.maze.subscribe((maze) =>
      this.restartIf(isSolid(maze, this.trail.peek().at(-1)?.at ?? 0)),
    )
    this.trail.subscribe((trail) => {
      const last = trail.at(-1)
      session.people.show({ walker: last ? pointOf(shared.maze.peek(), last.at) : null })
    })
    effect(() => () => session.people.show({ walker: null }))
  }

  begin(): void {
    const step = beginWalk(this.editor.shared.maze.peek())
    this.setTrail(step ? [step] : [])
    if (!step) this.editor.notices.hint('Nobody can walk: a wall covers the start.')
  }

  stop(): void {
    this.setTrail([])
  }

  step(heading: Point): void {
    const here = this.trail.peek().at(-1)
    if (!here || here.arrived) return
    const maze = this.editor.shared.maze.peek()
    const next = walk(maze, here.at, wayTowards(maze, here.at, heading))
    if (next) this.setTrail([...this.trail.peek(), next])
  }

  private setTrail(trail: readonly WalkStep[]): void {
    const { shared, routes } = this.editor
    const shortest = routes.solution.peek()?.route ?? null
    batch(() => {
      this.trail.value = trail
      this.finish.value = trail.at(-1)?.arrived
        ? { maze: copyMaze(shared.maze.peek()), shortest }
        : null
    })
  }

  private restartIf(isNeeded: boolean): void {
    if (isNeeded && this.trail.peek().length > 0 && !this.finish.peek()) this.begin()
  }
}
