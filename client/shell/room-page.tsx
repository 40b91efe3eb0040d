import type { JSX } from 'preact'
import type { Workspace } from '../editor/workspace.ts'
import { FileDialogs } from '../features/files/file-dialogs.tsx'
import { historyParts } from '../features/history/on-demand.tsx'
import { Projector } from '../features/host/projector.tsx'
import { RulesStrip } from '../features/host/rules-strip.tsx'
import { ShareDialog } from '../features/host/share.tsx'
import { Lessons } from '../features/learn/on-demand.tsx'
import { Announcer } from './announcer.tsx'
import { Banners } from './banners.tsx'
import { useWorkspace, WorkspaceContext } from './context.ts'
import { Minimap } from './minimap.tsx'
import { Panel } from './panel.tsx'
import { QuestionDialog } from './question.tsx'
import { ShortcutsDialog } from './shortcuts.tsx'
import { Stage } from './stage.tsx'
import { StatusBar } from './status-bar.tsx'
import { ToolRail } from './tool-rail.tsx'
import { TopBar } from './top-bar.tsx'

export function RoomPage({ workspace }: { workspace: Workspace }): JSX.Element {
  const { layout } = workspace
  const { dialog } = layout
  const isProjecting = layout.isProjecting.value
  const isPanelOpen = layout.isPanelOpen.value && !isProjecting
  const history = historyParts.value
  const past = layout.isInPast.value ? history : null
  return (
    <WorkspaceContext.Provider value={workspace}>
      <div class="room" data-panel={isPanelOpen} data-projecting={isProjecting}>
        {!isProjecting && <TopBar />}
        {isPanelOpen && <Panel />}
        {!isProjecting && !past && !workspace.activity.value?.tool && <ToolRail />}
        {past ? <past.PastStage /> : <Present />}
        {isProjecting ? (
          <Projector />
        ) : (
          <div class="foot">
            {past ? <past.PastStatusBar /> : <StatusBar />}
            {history && (past || layout.isShowing('history')) && <history.TimelineBar />}
          </div>
        )}
      </div>
      {dialog.value === 'share' && <ShareDialog />}
      {dialog.value === 'shortcuts' && <ShortcutsDialog />}
      <FileDialogs />
      <Lessons />
      <QuestionDialog />
    </WorkspaceContext.Provider>
  )
}

function Present(): JSX.Element {
  const workspace = useWorkspace()
  const isProjecting = workspace.layout.isProjecting.value
  const { Bar, Twin } = workspace.activity.value ?? {}
  // Its controls would stand on those of the timeline.
  const hasBar = Bar && !workspace.layout.isShowing('history')
  return (
    <main>
      {!isProjecting && <RulesStrip />}
      <div class="maze-area">
        <Stage />
        {Twin ? <Twin /> : <Minimap />}
        <Banners />
      </div>
      {hasBar && <Bar />}
      <Announcer />
    </main>
  )
}
