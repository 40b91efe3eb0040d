import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import type { Person } from '../../../common/protocol/presence.ts'

/** Whoever is back within this time has only reloaded, or lost the connection for a moment. */
export const ABSENCE_MS = 8000
export const SHOWN_MS = 4000

export interface Movement {
  readonly person: Person
  readonly kind: 'joined' | 'left'
}

/** Who has lately come or gone, by author and not by tab. */
export class Arrivals {
  /** All since the last pause, the earliest first, and one for each author. */
  readonly recent = signal<readonly Movement[]>([])
  /** Null while this page has no connection, and so knows of nobody. */
  private present: ReadonlyMap<string, Person> | null = null
  /** Those who have gone but may be back at once, each with the timer that gives them up. */
  private readonly missing = new Map<string, ReturnType<typeof setTimeout>>()
  private beforeOutage: readonly string[] = []

  /** `people` is empty without a connection, and otherwise has this page's own person too. */
  constructor(people: ReadonlySignal<ReadonlyMap<number, Person>>, me: string) {
    const others = computed(() => {
      if (people.value.size === 0) return null
      const all = [...people.value.values()].filter(({ author }) => author !== me)
      return new Map(all.map((person) => [person.author, person]))
    })
    others.subscribe((now) => {
      if (!now) this.noteOutage()
      else if (this.present) this.compare(this.present, now)
      else this.noteReturn(now)
      this.present = now
    })
    effect(() => {
      if (this.recent.value.length === 0) return undefined
      const timer = setTimeout(() => {
        this.recent.value = []
      }, SHOWN_MS)
      return () => clearTimeout(timer)
    })
    effect(() => () => this.forgetMissing())
  }

  private compare(before: ReadonlyMap<string, Person>, now: ReadonlyMap<string, Person>): void {
    for (const [author, person] of now) {
      if (before.has(author)) continue
      clearTimeout(this.missing.get(author))
      if (!this.missing.delete(author)) this.tell({ person, kind: 'joined' })
    }
    for (const [author, person] of before)
      if (!now.has(author)) this.awaitReturn(author, () => this.tell({ person, kind: 'left' }))
  }

  private noteOutage(): void {
    this.beforeOutage = [...(this.present?.keys() ?? []), ...this.missing.keys()]
    this.forgetMissing()
  }

  /** An outage is often everyone's, and then the others are back a little later than this page. */
  private noteReturn(now: ReadonlyMap<string, Person>): void {
    for (const author of this.beforeOutage) if (!now.has(author)) this.awaitReturn(author)
  }

  private awaitReturn(author: string, onGone?: () => void): void {
    const giveUp = (): void => {
      this.missing.delete(author)
      onGone?.()
    }
    this.missing.set(author, setTimeout(giveUp, ABSENCE_MS))
  }

  private forgetMissing(): void {
    for (const timer of this.missing.values()) clearTimeout(timer)
    this.missing.clear()
  }

  private tell(movement: Movement): void {
    const rest = this.recent.peek().filter(({ person }) => person.author !== movement.person.author)
    this.recent.value = [...rest, movement]
  }
}
