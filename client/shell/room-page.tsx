import type { JSX, RefObject } from 'preact'
import { useRef } from 'preact/hooks'
import { Place, useEditor } from '../editor/components/context.tsx'
import { Minimap } from '../editor/components/minimap.tsx'
import { Stage } from '../editor/components/stage.tsx'
import { listenToPage } from '../editor/input/listen.ts'
import { ignoreSecondClicks } from '../widgets/double-clicks.ts'
import { useListeners } from '../widgets/use-listeners.ts'
import { Announcer } from './announcer.tsx'
import { Banners } from './banners.tsx'
import { Panel } from './panel.tsx'
import { QuestionDialog } from './question.tsx'
import { ShortcutsDialog } from './shortcuts.tsx'
import { StatusBar } from './status-bar.tsx'
import { ToolRail } from './tool-rail.tsx'
import { TopBar } from './top-bar.tsx'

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
      {!isProjecting && (
        <div class="foot">
          <StatusBar />
          <Place name="foot" />
        </div>
      )}
      <Place name="page" />
      {layout.dialog.value === 'shortcuts' && <ShortcutsDialog />}
      <QuestionDialog />
    </div>
  )
}

function Main({ stage }: { stage: StageRef }): JSX.Element {
  const { mode, layout, openTab } = useEditor()
  const { name, Bar, Twin, standIn } = mode.value
  return (
    <main data-mode={name}>
      <div>{!layout.isProjecting.value && <Place name="aboveMaze" />}</div>
      <div class="maze-area">
        <Stage element={stage} />
        {Twin ? <Twin /> : !standIn && <Minimap />}
        <Banners />
      </div>
      {Bar && !openTab.value?.hidesModeBar && <Bar />}
      {!standIn && <Announcer />}
    </main>
  )
}
