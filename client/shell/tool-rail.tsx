import { Ellipsis } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../editor/components/context.tsx'
import { type ListedTool, TOOL_LIST, type ToolName } from '../editor/tools/tools.ts'
import { IconButton } from '../widgets/icon-button.tsx'
import { TOOL_ICONS } from './tool-icons.tsx'
import { Materials, SelectionActions } from './tool-options.tsx'

/** A few tools at first. The rest, and their options, open beside them. */
export function ToolRail(): JSX.Element {
  const { session, toolbox, layout } = useEditor()
  if (!session.canEdit.value) {
    return (
      <nav class="rails" aria-label="Tools">
        <div class="rail">
          <ToolButtons where={(tool) => !tool.edits} />
        </div>
      </nav>
    )
  }
  const isOpen = layout.hasMoreTools.value || !toolbox.isBasic
  const toggle = (): void => {
    layout.hasMoreTools.value = !isOpen
    // A tool or a material that cannot be seen would be a mystery.
    if (isOpen) toolbox.returnToBasics()
  }
  return (
    <nav class="rails" aria-label="Tools">
      <div class="rail">
        <ToolButtons where={(tool) => tool.isBasic === true} />
        <IconButton label="More tools" expanded={isOpen} onClick={toggle}>
          <Ellipsis />
        </IconButton>
      </div>
      {isOpen && (
        <div class="rail more">
          <ToolButtons where={(tool) => !tool.isBasic} />
          <div class="options">
            {toolbox.toolName.value === 'select' ? <SelectionActions /> : <Materials />}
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
  return <>{TOOL_LIST.filter(([, tool]) => where(tool)).map(button)}</>
}
