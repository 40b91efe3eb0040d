import { Check, Hourglass, X } from 'lucide-preact'
import type { JSX } from 'preact'
import type { Report } from '../../../common/protocol/program.ts'
import type { ListedProgram } from './program-list.ts'

type Standing = 'right' | 'wrong' | 'open'

const VERDICTS: Readonly<Record<Report['verdict'], readonly [label: string, Standing]>> = {
  shortest: ['Right', 'right'],
  longer: ['Longer', 'wrong'],
  'stops-short': ['Stops short', 'wrong'],
  illegal: ['Illegal', 'wrong'],
  unreadable: ['Unreadable', 'wrong'],
  crashed: ['Crashed', 'wrong'],
  'timed-out': ['Timed out', 'wrong'],
  'not-run': ['Not run', 'open'],
  running: ['Running', 'open'],
  reached: ['Reached the goal', 'right'],
}
const ICONS = { right: Check, wrong: X, open: Hourglass }

/** A verdict on an earlier maze, or on a stand-in for this one, settles nothing. */
export function standingOf({ report, isCurrent }: ListedProgram): Standing {
  return report && isCurrent && !report.caution ? VERDICTS[report.verdict][1] : 'open'
}

export function Verdict({ program }: { program: ListedProgram }): JSX.Element {
  const { report, isCurrent } = program
  const [label, kind] = VERDICTS[report?.verdict ?? 'running']
  const Icon = ICONS[isCurrent ? kind : 'open']
  const scope = isCurrent ? report?.caution && ' on another maze' : report && ' before the edit'
  return (
    <span class="program-verdict" data-standing={standingOf(program)}>
      <Icon /> {label}
      {scope}
    </span>
  )
}
