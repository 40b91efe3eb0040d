import { computed, effect, signal } from '@preact/signals'
import type { Report } from '../../../common/protocol/program.ts'
import type { Trace } from '../../../common/protocol/trace.ts'
import type { Editor } from '../../editor/editor.ts'
import { askAsHost } from '../../editor/host-commands.ts'
import { isAbout, traceOn } from '../../editor/program-reports.ts'
import { colourOf } from '../../widgets/avatar.tsx'
import { fullName, tagNamesakes } from '../../widgets/names.ts'
import { stateContext } from '../../widgets/state-context.tsx'

/** A program as this page shows it. */
export interface ListedProgram {
  readonly author: string
  readonly name: string
  readonly colour: string
  readonly report: Report | undefined
  readonly isCurrent: boolean
  readonly trace: Trace | null
  /** Whether this person wants it on the maze. */
  readonly isShown: boolean
}

/** More paths than this cannot be told apart, so later programs begin hidden. */
const SHOWN_UNASKED = 4

/** The room's programs, and what this person has chosen to see of them. */
export class ProgramList {
  /** By author, so that a choice outlasts a lost connection. */
  private readonly choices = signal<ReadonlyMap<string, boolean>>(new Map())
  /** The author of the program whose details are open. */
  readonly opened = signal<string | null>(null)
  readonly hasStrip = signal(false)

  readonly all = computed((): ListedProgram[] => {
    const programs = this.editor.session.people.programs.all.value
    const maze = this.editor.shared.maze.value
    const tags = tagNamesakes(programs)
    return programs.map((program, place) => {
      const { author, name, report } = program
      return {
        author,
        name: fullName(name, tags.get(author)),
        colour: colourOf(program),
        report,
        isCurrent: isAbout(maze, report),
        trace: traceOn(maze, report),
        isShown: this.choices.value.get(author) ?? place < SHOWN_UNASKED,
      }
    })
  })
  /** A right program would give the route away, so its path shows only where the route does. */
  readonly drawn = computed(() =>
    this.editor.drawsRoute.value ? this.all.value.filter(({ isShown }) => isShown) : [],
  )

  constructor(readonly editor: Editor) {
    effect(() => {
      const isWanted = this.all.value.length > 0 && !editor.standIn.value
      // The strip takes room from the maze, which must not move under a stroke.
      if (!editor.toolbox.isDragging.value) this.hasStrip.value = isWanted
    })
    effect(() => editor.returns.listen(() => this.open(null)))
  }

  open(author: string | null): void {
    this.opened.value = author
  }

  toggle({ author, isShown }: ListedProgram): void {
    this.choices.value = new Map(this.choices.peek()).set(author, !isShown)
  }

  showAlone({ author }: ListedProgram): void {
    this.choices.value = new Map(this.all.peek().map((one) => [one.author, one.author === author]))
    this.open(null)
  }

  /** Like a search, a replay gives the solution away. */
  canReplay({ trace }: ListedProgram): boolean {
    return Boolean(trace?.solver?.visited.length) && !this.editor.hidesSolution.value
  }

  replay({ author }: ListedProgram): void {
    this.open(null)
    this.editor.layout.replayedProgram.value = author
  }

  async remove({ author, name }: ListedProgram): Promise<void> {
    if (await askAsHost(this.editor, { type: 'remove', author }, `remove ${name}`)) this.open(null)
  }
}

export const [useProgramList, withProgramList] = stateContext<ProgramList>()
