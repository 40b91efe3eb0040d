import type { Feature } from '../../editor/editor.ts'
import { latePart } from '../../widgets/late-part.tsx'
import { cacheWorker } from '../../workers/lazy-worker.ts'
import { FileDialogs } from './file-dialogs.tsx'
import { Files, withFiles } from './files.ts'
import { printPages } from './print.ts'
import './files.css'
import './print.css'
import worker from './files.worker.ts?worker&url'

const FileTab = latePart('tab', async () => {
  const [{ FileTab }] = await Promise.all([import('./file-tab.tsx'), printPages.load()])
  return FileTab
})
const CopyRoomButton = latePart(null, async () => (await import('./file-tab.tsx')).CopyRoomButton)

/** Opens, saves and prints mazes. */
export const files: Feature = (editor) => {
  const state = new Files(editor)
  return {
    tab: { name: 'File', Body: withFiles(state, FileTab) },
    parts: { page: withFiles(state, FileDialogs), roomActions: withFiles(state, CopyRoomButton) },
    prefetch: () => cacheWorker(worker),
    openFile: (file) => state.open(file),
  }
}
