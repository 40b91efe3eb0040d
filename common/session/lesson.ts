import { computed, signal } from '@preact/signals-core'
import type { Contribution, PastRace, Presentation, RaceWalk } from '../protocol/lesson.ts'
import type { Frame, Welcome } from '../protocol/messages.ts'

/** The room's lesson as the server last told it. It stays as it is while the connection is lost. */
export class SharedLesson {
  readonly presentation = signal<Presentation | null>(null)
  readonly question = computed(() => this.presentation.value?.question ?? null)
  /** By author. */
  readonly walks = signal<ReadonlyMap<string, RaceWalk>>(new Map())
  readonly races = signal<readonly PastRace[]>([])
  readonly contribution = signal<Contribution>({ vote: null, walk: null })

  welcome({ lesson, contribution }: Welcome): void {
    this.receive({ lesson, contribution })
  }

  receive({ lesson, contribution }: Frame): void {
    if (contribution) this.contribution.value = contribution
    if (!lesson) return
    const { presentation, walks, moved, races } = lesson
    if (presentation !== undefined) this.presentation.value = presentation
    if (races) this.races.value = races
    if (!walks && !moved) return
    const all = [...(walks ?? this.walks.peek().values()), ...(moved ?? [])]
    this.walks.value = new Map(all.map((walk) => [walk.author, walk]))
  }
}
