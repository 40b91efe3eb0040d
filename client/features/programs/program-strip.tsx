import { Eye, EyeOff, Footprints } from 'lucide-preact'
import type { JSX } from 'preact'
import { Button, IconButton } from '../../widgets/button.tsx'
import { Name } from '../../widgets/name.tsx'
import { type ListedProgram, useProgramList } from './program-list.ts'
import { type Standing, standingOf, Verdict } from './verdict.tsx'

/** Each program's verdict, under the maze. */
export function ProgramStrip(): JSX.Element | null {
  const list = useProgramList()
  const [all, size] = [list.all.value, list.strip.value]
  if (!size) return null
  const count = (standing: Standing): number =>
    all.filter((program) => standingOf(program) === standing).length
  return (
    <section
      class="programs"
      aria-label="Programs"
      data-size={size}
      data-yields={Boolean(list.editor.mode.value.Bar)}
    >
      {size === 'crowd' && (
        <p class="tally">
          <b>{all.length} programs</b>
          <small>
            {count('right')} right, {count('wrong')} wrong
          </small>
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
      data-standing={standingOf(program)}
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
          <Name>{name}</Name> <Verdict program={program} />
        </span>
        <small>
          {hidesSolution.value
            ? 'The rest is hidden with the solution.'
            : (report?.caution ?? report?.message)}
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
