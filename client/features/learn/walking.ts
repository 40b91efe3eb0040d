import { batch, computed, effect, signal } from '@preact/signals'
import { beginWalk, type WalkStep, walk } from '../../../common/check/walk.ts'
import type { Direction } from '../../../common/maze/direction.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { isSolid } from '../../../common/maze/maze.ts'
import type { Walker } from '../../../common/protocol/lesson.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import type { RouteLength } from '../../../common/solve/route.ts'
import type { Editor } from '../../editor/editor.ts'
import { type Entrant, RaceRecord } from './race-record.ts'

const COUNTDOWN_FROM = 3

export interface Standing extends Walker {
  readonly person: Person
}

export interface Results {
  readonly standings: readonly Entrant[]
  /** Of the maze that was raced on, which may be edited while the results are still read. */
  readonly shortest: RouteLength | null
}

/** Walking the maze by the solver's rules: by oneself at any time, or all together in a race. */
export class Walking {
  /** The moves so far, the beginning included. Empty while one is not walking. */
  readonly trail = signal<readonly WalkStep[]>([])
  /** The seconds until the race begins. Only steps are compared, so each page can count for itself. */
  readonly countdown = signal(0)
  /** The standings of the race that has just ended. */
  readonly results = signal<Results | null>(null)
  readonly race = computed(() => this.editor.session.rules.value.race)
  readonly me = computed((): Walker | null => {
    const trail = this.trail.value
    const last = trail.at(-1)
    // A projector shows the race, and is not in it.
    if (!last || this.editor.layout.isProjecting.value) return null
    return {
      race: this.race.value,
      cell: pointOf(this.editor.shared.maze.peek(), last.at),
      steps: trail.length - 1,
      cost: trail.reduce((sum, { cost }) => sum + cost, 0),
      hasArrived: last.arrived,
    }
  })
  readonly others = computed((): Standing[] => {
    const { others, whereabouts } = this.editor.session.people
    return others.value.flatMap((person) => {
      const walker = whereabouts.value.get(person.id)?.walker
      return walker && walker.race === this.race.value ? [{ ...walker, person }] : []
    })
  })
  private record: RaceRecord | null = null

  constructor(private readonly editor: Editor) {
    const { shared, session } = editor
    const size = computed(() => `${shared.maze.value.width} ${shared.maze.value.height}`)
    effect(() => session.people.show({ walker: this.me.value }))
    effect(() => {
      if (this.countdown.value === 0) return undefined
      const timer = setTimeout(() => this.countdown.value--, 1000)
      return () => clearTimeout(timer)
    })
    // After a change of size the trail's indices name other cells.
    size.subscribe(() => this.restartIf(true))
    shared.maze.subscribe((maze) =>
      this.restartIf(isSolid(maze, this.trail.peek().at(-1)?.at ?? 0)),
    )
    this.race.subscribe((race) => this.onRace(race))
    effect(() => this.recordEntrants())
    effect(() => () => session.people.show({ walker: null }))
  }

  begin(): void {
    const step = beginWalk(this.editor.shared.maze.peek())
    this.trail.value = step ? [step] : []
    if (!step) this.editor.notices.hint('Nobody can walk: a wall covers the start.')
  }

  stop(): void {
    this.trail.value = []
  }

  step(direction: Direction): void {
    const maze = this.editor.shared.maze.peek()
    const here = this.trail.peek().at(-1)
    const next =
      here && this.me.peek() && this.countdown.peek() === 0 ? walk(maze, here.at, direction) : null
    if (!next) return
    this.trail.value = [...this.trail.peek(), next]
    this.record?.keepTrail(this.trail.peek())
    this.editor.viewport.reveal(pointOf(maze, next.at))
  }

  private restartIf(isNeeded: boolean): void {
    if (isNeeded && this.trail.peek().length > 0) this.begin()
  }

  private onRace(race: string | null): void {
    const standings = race === null ? this.record?.standings() : undefined
    const shortest = this.editor.routes.solution.peek()?.route ?? null
    this.record = race === null ? null : new RaceRecord(race)
    const resumed = this.record?.trail ?? []
    batch(() => {
      this.results.value = standings?.length ? { standings, shortest } : null
      this.trail.value = resumed
      this.countdown.value = this.record && resumed.length === 0 ? COUNTDOWN_FROM : 0
      if (this.countdown.peek() > 0) this.begin()
    })
    if (standings?.length === 0) this.editor.notices.hint('The race is over. Nobody walked.')
  }

  private recordEntrants(): void {
    const person = this.editor.session.people.me.value
    const mine = person && this.me.value ? [{ ...this.me.value, person }] : []
    for (const standing of [...this.others.value, ...mine]) {
      if (standing.race !== null) this.record?.note(standing.person, standing)
    }
  }
}
