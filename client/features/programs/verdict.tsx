import { Check, Hourglass, X } from 'lucide-preact'
import type { JSX } from 'preact'
import type { Report } from '../../../common/protocol/program.ts'

export type Standing = 'right' | 'wrong' | 'open'

interface Judged {
  readonly report: Report | undefined
  readonly isCurrent: boolean
}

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

/** Whatever maze the report is about. */
export function standingOfVerdict(report: Report | undefined): Standing {
  return VERDICTS[report?.verdict ?? 'running'][1]
}

/** A verdict on an earlier maze, or on a stand-in for this one, settles nothing. */
export function standingOf({ report, isCurrent }: Judged): Standing {
  return isCurrent && !report?.caution ? standingOfVerdict(report) : 'open'
}

export function Verdict({ program }: { program: Judged }): JSX.Element {
  const { report, isCurrent } = program
  const [label, kind] = VERDICTS[report?.verdict ?? 'running']
  const Icon = ICONS[isCurrent ? kind : 'open']
  const scope = isCurrent ? report?.caution && ' (another maze)' : report && ' (earlier maze)'
  return (
    <span class="program-verdict" data-standing={standingOf(program)}>
      <Icon />
      <span>
        {label}
        {scope}
      </span>
    </span>
  )
}
