import { useComputed } from '@preact/signals'
import { Menu } from 'lucide-preact'
import type { JSX, RefObject } from 'preact'
import { useRef } from 'preact/hooks'
import { MAX_TITLE_LENGTH } from '../../common/maze/maze.ts'
import { Place, useEditor } from '../editor/components/context.tsx'
import { Stage } from '../editor/components/stage.tsx'
import { listenToPage } from '../editor/input/listen.ts'
import { ignoreSecondClicks } from '../widgets/double-clicks.ts'
import { TextField } from '../widgets/fields.tsx'
import { useListeners } from '../widgets/hooks.ts'
import { lateDialog, latePart } from '../widgets/late-part.tsx'
import { Announcer } from './announcer.tsx'
import { Banners, QuestionDialog } from './notices.tsx'
import { Panel } from './panel.tsx'
import { ShortcutButton } from './shortcut-button.tsx'
import { StatusBar } from './status-bar.tsx'
import { ToolRail } from './tool-rail.tsx'

const Minimap = latePart(
  null,
  async () => (await import('../editor/components/minimap.tsx')).Minimap,
)

const ShortcutsDialog = lateDialog(
  'Shortcuts',
  async () => (await import('./shortcuts.tsx')).ShortcutsDialog,
)

type StageRef = RefObject<HTMLDivElement | null>

export function RoomPage(): JSX.Element {
  const editor = useEditor()
  const { layout } = editor
  const root = useRef<HTMLDivElement>(null)
  const stage = useRef<HTMLDivElement>(null)
  useListeners((stop) => {
    if (!root.current || !stage.current) return
    ignoreSecondClicks(root.current, stop)
    listenToPage(editor, root.current, stage.current, stop)
  })
  const isProjecting = layout.isProjecting.value
  const tab = isProjecting ? undefined : editor.openTab.value
  return (
    <div ref={root} class="room" data-panel={Boolean(tab)} data-projecting={isProjecting}>
      {!isProjecting && <TopBar />}
      {tab && <Panel tab={tab} stage={stage} />}
      {!isProjecting && !editor.mode.value.tool && <ToolRail />}
      <Main stage={stage} />
      {!isProjecting && !editor.mode.value.Cover && (
        <div class="foot">
          <StatusBar />
          <Place name="foot" />
        </div>
      )}
      <Place name="page" />
      {layout.dialog.value === 'shortcuts' && <ShortcutsDialog onClose={() => layout.open(null)} />}
      <QuestionDialog />
    </div>
  )
}

function Main({ stage }: { stage: StageRef }): JSX.Element {
  const { viewport, mode, layout, openTab } = useEditor()
  const { name, Bar, Twin, Cover, standIn } = mode.value
  const Overlay = Cover ?? Twin
  return (
    <main data-mode={name} data-covered={Boolean(Cover)}>
      <div>{!layout.isProjecting.value && !Cover && <Place name="aboveMaze" />}</div>
      <div class="maze-area">
        <Stage element={stage} />
        {Overlay ? <Overlay /> : !standIn && !viewport.isFitted.value && <Minimap />}
        <Banners />
      </div>
      {!Cover && <Place name="belowMaze" />}
      {Bar && !openTab.value?.hidesModeBar && <Bar />}
      {!standIn && !Cover && <Announcer />}
    </main>
  )
}

function TopBar(): JSX.Element {
  const editor = useEditor()
  const { layout, canEdit, shared } = editor
  const title = useComputed(() => shared.maze.value.title)
  return (
    <header class="top-bar">
      <ShortcutButton label="Menu" shortcut="M" Icon={Menu} expanded={layout.isPanelOpen.value} />
      <h1 class="wide-only">Mazeroom</h1>
      <TextField
        class="title"
        label="Title"
        placeholder="Untitled maze"
        value={title.value}
        maxLength={MAX_TITLE_LENGTH}
        readOnly={!canEdit.value}
        onCommit={(text) => editor.edit({ type: 'rename', title: text })}
      />
      <Place name="topBar" />
    </header>
  )
}
