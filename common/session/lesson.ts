import { computed, signal } from '@preact/signals-core'
import type { OwnPart, PastRace, Presentation, RaceWalk } from '../protocol/lesson.ts'
import type { Frame, Welcome } from '../protocol/messages.ts'

/** The room's lesson as the server last told it. It stays as it is while the connection is lost. */
export class SharedLesson {
  readonly presentation = signal<Presentation | null>(null)
  readonly question = computed(() => this.presentation.value?.question ?? null)
  /** By author. */
  readonly walks = signal<ReadonlyMap<string, RaceWalk>>(new Map())
  readonly races = signal<readonly PastRace[]>([])
  readonly ownPart = signal<OwnPart>({ vote: null, walk: null })

  welcome({ lesson, ownPart }: Welcome): void {
    this.receive({ lesson, ownPart })
  }

  receive({ lesson, ownPart }: Frame): void {
    if (ownPart) this.ownPart.value = ownPart
    if (!lesson) return
    const { presentation, walks, moved, races } = lesson
    if (presentation !== undefined) this.presentation.value = presentation
    if (races) this.races.value = races
    if (!walks && !moved) return
    const all = [...(walks ?? this.walks.peek().values()), ...(moved ?? [])]
    this.walks.value = new Map(all.map((walk) => [walk.author, walk]))
  }
}
