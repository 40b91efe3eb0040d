import { computed, effect, signal } from '@preact/signals'
import type { Report } from '../../../common/protocol/program.ts'
import type { Trace } from '../../../common/protocol/trace.ts'
import type { RoomProgram } from '../../../common/session/programs.ts'
import type { Editor } from '../../editor/editor.ts'
import { askAsHost } from '../../editor/host-commands.ts'
import { isAbout, traceOn } from '../../editor/program-reports.ts'
import { colourOf } from '../../widgets/avatar.tsx'
import { prefersDark } from '../../widgets/media.ts'
import { byName, fullName, tagNamesakes } from '../../widgets/names.ts'
import { stateContext } from '../../widgets/state-context.tsx'
import { standingOfVerdict } from './verdict.tsx'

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

/** More paths than this cannot be told apart, so the others begin hidden. */
const SHOWN_UNASKED = 4
/** From so many on they are a class: each gets little room, and the wrong ones come first. */
const CROWD_FROM = 5

/** The room's programs, and what this person has chosen to see of them. */
export class ProgramList {
  /** By author, so that a choice outlasts a lost connection. */
  private readonly choices = signal<ReadonlyMap<string, boolean>>(new Map())
  /** The author of the program whose details are open. */
  readonly opened = signal<string | null>(null)
  readonly strip = signal<'few' | 'crowd' | null>(null)

  readonly all = computed((): ListedProgram[] => {
    const programs = this.editor.session.people.programs.all.value
    const maze = this.editor.shared.maze.value
    const tags = tagNamesakes(programs)
    const rank = ({ report }: RoomProgram): number =>
      Number(programs.length >= CROWD_FROM && standingOfVerdict(report) !== 'wrong')
    const inOrder = programs.toSorted(
      (a, b) => rank(a) - rank(b) || byName.compare(a.name + a.author, b.name + b.author),
    )
    let drawable = 0
    return inOrder.map((program) => {
      const { author, name, report } = program
      const trace = traceOn(maze, report)
      const isShownUnasked = drawable < SHOWN_UNASKED
      if (isDrawable(trace)) drawable++
      return {
        author,
        name: fullName(name, tags.get(author)),
        colour: prefersDark.value ? lightened(colourOf(program)) : colourOf(program),
        report,
        isCurrent: isAbout(maze, report),
        trace,
        isShown: this.choices.value.get(author) ?? isShownUnasked,
      }
    })
  })
  /** A right program would give the route away, so its path shows only where the route does. */
  readonly drawn = computed(() =>
    this.editor.drawsRoute.value
      ? this.all.value.filter(({ isShown, trace }) => isShown && isDrawable(trace))
      : [],
  )

  constructor(readonly editor: Editor) {
    effect(() => {
      const count = editor.standIn.value ? 0 : this.all.value.length
      // The strip takes room from the maze, which must not move under a stroke.
      if (editor.toolbox.isDragging.value) return
      this.strip.value = count === 0 ? null : count < CROWD_FROM ? 'few' : 'crowd'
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

  /** Like a search, a replay gives away the solution, and the answer to a question. */
  canReplay({ trace, report }: ListedProgram): boolean {
    const { hidesSolution, session } = this.editor
    const isSecret = hidesSolution.value || session.lesson.question.value?.tallies === null
    return Boolean(trace?.solver?.visited.length) && !report?.caution && !isSecret
  }

  replay({ author }: ListedProgram): void {
    this.open(null)
    this.editor.layout.replayedProgram.value = author
  }

  async remove({ author, name }: ListedProgram): Promise<void> {
    if (await askAsHost(this.editor, { type: 'remove', author }, `remove ${name}`)) this.open(null)
  }
}

function isDrawable(trace: Trace | null): boolean {
  return Boolean(trace?.mouse || trace?.solver?.cells.length)
}

/** People's colours are made to stand on white. */
function lightened(colour: string): string {
  return colour.replace(/\w\w/g, (part) =>
    Math.round(0.45 * Number.parseInt(part, 16) + 0.55 * 255).toString(16),
  )
}

export const [useProgramList, withProgramList] = stateContext<ProgramList>()
