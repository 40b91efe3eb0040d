import { computed } from '@preact/signals'
import type { RoomProgram } from '../../../common/session/programs.ts'
import type { Editor } from '../../editor/editor.ts'
import { isAbout, traceOn } from '../../editor/program-reports.ts'
import type { Stepping } from './stepping.ts'

/** A program's log of visits, which takes the second search's place in one's own stepper. */
export class Replaying {
  private lastSeen: RoomProgram | null = null
  /** As it last reported, so that the replay outlasts the program and a lost connection. */
  readonly program = computed(() => {
    const { layout, session } = this.editor
    const replayed = layout.replayedProgram.value
    const now = session.people.programs.all.value.filter(({ report }) => report)
    this.lastSeen =
      now.concat(this.lastSeen ?? []).find(({ author }) => author === replayed) ?? null
    return this.lastSeen
  })
  /** Null if the program read another maze, since its search then has nothing to be compared with. */
  readonly trace = computed(() => {
    const report = this.program.value?.report
    return report?.caution ? null : (traceOn(this.editor.shared.maze.value, report)?.solver ?? null)
  })
  /** False from an edit until the program has run again. */
  readonly isCurrent = computed(() =>
    isAbout(this.editor.shared.maze.value, this.program.value?.report),
  )

  /** `openStepper` opens one's own with a single search. */
  constructor(
    private readonly editor: Editor,
    stepping: Stepping,
    openStepper: () => void,
  ) {
    const { replayedProgram } = editor.layout
    const end = (): void => {
      replayedProgram.value = null
    }
    replayedProgram.subscribe((author) => {
      if (author === null) return
      if (!stepping.isPresenting.value) return openStepper()
      editor.notices.hint('End the presentation first.')
      end()
    })
    const hasPlace = computed(
      () => !stepping.joined.value && stepping.own.value?.searches.length === 1,
    )
    hasPlace.subscribe((has) => has || end())
  }
}
