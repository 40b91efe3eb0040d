import {
  Brush,
  Eraser,
  FlagTriangleRight,
  Hand,
  PaintBucket,
  Radar,
  Slash,
  Square,
  SquareDashed,
} from 'lucide-preact'
import type { JSX } from 'preact'
import type { Marker } from '../../common/maze/markers.ts'
import { MARKER_ICONS, MARKER_LETTERS } from '../editor/canvas/markers.ts'
import { palette } from '../editor/canvas/palette.ts'
import type { ToolName } from '../editor/tools/tools.ts'

/** The marker as it looks in the maze. */
function MarkerIcon({ marker }: { marker: Marker }): JSX.Element {
  const isEnd = marker === 'start' || marker === 'goal'
  return (
    <svg class="marker-icon" viewBox="0 0 24 24" aria-hidden="true" fill={palette.value.onColour}>
      <rect width="24" height="24" rx={isEnd ? 12 : 5} fill={palette.value[marker]} />
      {isEnd ? (
        <path d={MARKER_ICONS[marker]} />
      ) : (
        <text x="12" y="17.5">
          {MARKER_LETTERS[marker]}
        </text>
      )}
    </svg>
  )
}

export const TOOL_ICONS: Readonly<Record<ToolName, JSX.Element>> = {
  brush: <Brush />,
  eraser: <Eraser />,
  start: <MarkerIcon marker="start" />,
  goal: <MarkerIcon marker="goal" />,
  teleporter: <MarkerIcon marker="teleporter" />,
  landing: <MarkerIcon marker="landing" />,
  line: <Slash />,
  outline: <Square />,
  box: <Square fill="currentColor" />,
  fill: <PaintBucket />,
  extraGoal: <FlagTriangleRight />,
  select: <SquareDashed />,
  hand: <Hand />,
  point: <Radar />,
}
