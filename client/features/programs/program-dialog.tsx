import type { JSX } from 'preact'
import { Button } from '../../widgets/button.tsx'
import { Dialog } from '../../widgets/dialog.tsx'
import { type ListedProgram, useProgramList } from './program-list.ts'
import { Verdict } from './verdict.tsx'

/** All that one program has reported, and what can be done with it. */
export function ProgramDialog(): JSX.Element | null {
  const list = useProgramList()
  const author = list.opened.value
  if (author === null) return null
  const program = list.all.value.find((one) => one.author === author)
  return (
    <Dialog title={program?.name ?? 'Program'} onClose={() => list.open(null)}>
      {program ? <Details program={program} /> : <p>It is not in the room, or you are offline.</p>}
    </Dialog>
  )
}

function Details({ program }: { program: ListedProgram }): JSX.Element {
  const list = useProgramList()
  const { isHost, hidesSolution } = list.editor
  const { report, trace } = program
  const logsNothing = trace?.solver?.visited.length === 0
  return (
    <div class="stack program-details">
      <Verdict program={program} />
      {hidesSolution.value ? (
        <p>Its path and its length are not shown while the solution is hidden.</p>
      ) : (
        <>
          <p>{report?.message ?? 'Its first run has not ended yet.'}</p>
          {report?.caution && <p class="caution">{report.caution}</p>}
          {report?.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          {logsNothing && (
            <small>
              To replay its search here, have it print a line such as “visit 3 4” for each cell.
            </small>
          )}
        </>
      )}
      <div class="row">
        {list.canReplay(program) && (
          <Button class="primary" onClick={() => list.replay(program)}>
            Replay its search
          </Button>
        )}
        {list.all.value.length > 1 && !hidesSolution.value && (
          <Button onClick={() => list.showAlone(program)}>Show it alone</Button>
        )}
        {isHost.value && (
          <Button class="danger" onClick={() => list.remove(program)}>
            Remove
          </Button>
        )}
      </div>
    </div>
  )
}
