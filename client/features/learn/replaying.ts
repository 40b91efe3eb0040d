import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals'
import type { RoomProgram } from '../../../common/session/programs.ts'
import type { Editor } from '../../editor/editor.ts'
import { isAbout, traceOn } from '../../editor/program-reports.ts'
import type { Stepping } from './stepping.ts'

/** A program's log of visits, which takes the second search's place in one's own stepper. */
export class Replaying {
  /** As it was last seen, so that the replay outlasts the program and a lost connection. */
  private readonly last = signal<RoomProgram | null>(null)
  readonly program: ReadonlySignal<RoomProgram | null> = this.last
  /** Null if the program read another maze, since its search then has nothing to be compared with. */
  readonly trace = computed(() => {
    const report = this.last.value?.report
    return report?.caution ? null : (traceOn(this.editor.shared.maze.value, report)?.solver ?? null)
  })
  /** False from an edit until the program has run again. */
  readonly isCurrent = computed(() =>
    isAbout(this.editor.shared.maze.value, this.last.value?.report),
  )

  /** `openStepper` opens one's own with a single search. */
  constructor(
    private readonly editor: Editor,
    stepping: Stepping,
    openStepper: () => void,
  ) {
    const { replayedProgram } = editor.layout
    const find = (author: string | null): RoomProgram | undefined =>
      editor.session.people.programs.all.value.find((program) => program.author === author)
    const begin = (author: string): void => {
      if (stepping.isPresenting.value) editor.notices.hint('End the presentation first.')
      else {
        this.last.value = find(author) ?? null
        openStepper()
      }
    }
    effect(() => {
      const author = replayedProgram.value
      if (author === null) return
      batch(() => untracked(() => begin(author)))
      replayedProgram.value = null
    })
    effect(() => {
      const isOwn = !stepping.joined.value && stepping.own.value?.searches.length === 1
      const last = this.last.peek()
      const now = find(last?.author ?? null)
      this.last.value = isOwn ? (now?.report ? now : last) : null
    })
  }
}
