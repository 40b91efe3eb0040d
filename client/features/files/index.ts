import type { Feature } from '../../editor/editor.ts'
import { cacheWorker } from '../../workers/lazy-worker.ts'
import { FileDialogs } from './file-dialogs.tsx'
import { CopyRoomButton, FileTab } from './file-tab.tsx'
import { Files, withFiles } from './files.ts'
import './files.css'
import './print.css'
import worker from './files.worker.ts?worker&url'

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
