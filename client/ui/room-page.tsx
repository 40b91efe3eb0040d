import type { JSX } from 'preact'
import type { Workspace } from '../workspace.ts'
import { Announcer } from './announcer.tsx'
import { Banners } from './banners.tsx'
import { WorkspaceContext } from './context.ts'
import { QuestionDialog } from './dialogs/question.tsx'
import { ShareDialog } from './dialogs/share.tsx'
import { ShortcutsDialog } from './dialogs/shortcuts.tsx'
import { Minimap } from './minimap.tsx'
import { Panel } from './panel/panel.tsx'
import { Stage } from './stage.tsx'
import { StatusBar } from './status-bar.tsx'
import { ToolRail } from './tool-rail.tsx'
import { TopBar } from './top-bar.tsx'

export function RoomPage({ workspace }: { workspace: Workspace }): JSX.Element {
  const { isPanelOpen, dialog } = workspace.layout
  return (
    <WorkspaceContext.Provider value={workspace}>
      <div class="room" data-panel={isPanelOpen.value}>
        <TopBar />
        {isPanelOpen.value && <Panel />}
        <ToolRail />
        <main>
          <Stage />
          <Minimap />
          <Banners />
          <Announcer />
        </main>
        <StatusBar />
      </div>
      {dialog.value === 'share' && <ShareDialog />}
      {dialog.value === 'shortcuts' && <ShortcutsDialog />}
      <QuestionDialog />
    </WorkspaceContext.Provider>
  )
}
