import {
  Brush,
  Ellipsis,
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
import { useEditor } from '../editor/components/context.tsx'
import { type ListedTool, TOOL_LIST, type ToolName } from '../editor/tools/tools.ts'
import { IconButton } from '../widgets/button.tsx'
import { latePart } from '../widgets/late-part.tsx'

const ToolOptions = latePart(
  'options',
  async () => (await import('./tool-options.tsx')).ToolOptions,
)

/** A few tools at first. The rest, and their options, open beside them. */
export function ToolRail(): JSX.Element {
  const { session, toolbox, layout } = useEditor()
  const mayEdit = session.canEdit.value
  const isOpen = mayEdit && (layout.hasMoreTools.value || !toolbox.isBasic)
  const toggle = (): void => {
    layout.hasMoreTools.value = !isOpen
    // A tool or a material that cannot be seen would be a mystery.
    if (isOpen) toolbox.returnToBasics()
  }
  return (
    <nav class="rails" aria-label="Tools">
      <div class="rail">
        <ToolButtons where={(tool) => (mayEdit ? tool.isBasic === true : !tool.edits)} />
        {mayEdit && (
          <IconButton Icon={Ellipsis} label="More tools" expanded={isOpen} onClick={toggle} />
        )}
      </div>
      {isOpen && (
        <div class="rail more">
          <ToolButtons where={(tool) => !tool.isBasic} />
          <div class="options">
            <ToolOptions />
          </div>
        </div>
      )}
    </nav>
  )
}

function ToolButtons({ where }: { where(tool: ListedTool): boolean }): JSX.Element {
  const { toolbox } = useEditor()
  const button = ([name, { label, key }]: [ToolName, ListedTool]): JSX.Element => (
    <IconButton
      key={name}
      label={label}
      shortcut={key}
      pressed={toolbox.toolName.value === name}
      onClick={() => toolbox.choose(name)}
    >
      {TOOL_ICONS[name]}
    </IconButton>
  )
  return <>{TOOL_LIST.filter(([, tool]) => where(tool) && toolbox.offers(tool)).map(button)}</>
}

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

const TOOL_ICONS: Readonly<Record<ToolName, JSX.Element>> = {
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
