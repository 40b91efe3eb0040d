import { Eye, EyeOff, Footprints } from 'lucide-preact'
import type { JSX } from 'preact'
import { Button, IconButton } from '../../widgets/button.tsx'
import { type ListedProgram, useProgramList } from './program-list.ts'
import { standingOf, Verdict } from './verdict.tsx'

/** With fewer, they all fit on a screen. */
const TALLY_FROM = 5

/** One row under the maze, with each program's verdict. */
export function ProgramStrip(): JSX.Element | null {
  const list = useProgramList()
  const all = list.all.value
  if (!list.hasStrip.value) return null
  return (
    <section
      class="programs"
      aria-label="Programs"
      data-yields={Boolean(list.editor.mode.value.Bar)}
    >
      {all.length >= TALLY_FROM && (
        <p class="tally">
          <b>
            {all.filter((program) => standingOf(program) === 'right').length} of {all.length}
          </b>
          <small>are right</small>
        </p>
      )}
      <ul>
        {all.map((program) => (
          <Program key={program.author} program={program} />
        ))}
      </ul>
    </section>
  )
}

function Program({ program }: { program: ListedProgram }): JSX.Element {
  const list = useProgramList()
  const { author, name, colour, report, isCurrent, isShown } = program
  const { hidesSolution, drawsRoute } = list.editor
  const isDrawn = isShown && drawsRoute.value
  return (
    <li
      data-testid="program"
      data-verdict={report?.verdict}
      data-current={isCurrent}
      style={{ '--colour': colour }}
    >
      <IconButton
        Icon={isDrawn ? Eye : EyeOff}
        class="swatch"
        label={`Show ${name} on the maze`}
        pressed={isDrawn}
        disabled={!drawsRoute.value}
        onClick={() => list.toggle(program)}
      />
      <Button class="summary" title="Details" onClick={() => list.open(author)}>
        <span>
          <bdi>{name}</bdi> <Verdict program={program} />
        </span>
        <small>
          {hidesSolution.value ? 'The solution is hidden.' : (report?.caution ?? report?.message)}
        </small>
      </Button>
      {list.canReplay(program) && (
        <IconButton
          Icon={Footprints}
          label={`Replay the search of ${name}`}
          onClick={() => list.replay(program)}
        >
          <span class="when-alone wide-only">Replay</span>
        </IconButton>
      )}
    </li>
  )
}
