import type { Feature } from '../../editor/editor.ts'
import { latePart } from '../../widgets/late-part.tsx'
import { cacheWorker } from '../../workers/lazy-worker.ts'
import { announceNewMazes } from './announce.ts'
import workerUrl from './maker.worker.ts?worker&url'
import { NewMazeButton } from './new-maze-button.tsx'
import { modeOf } from './own-mode.ts'

const MazeTab = latePart('tab', async () => (await import('./maze-tab.tsx')).MazeTab)

/** Commands that change the whole maze: create, resize, convert and clear. */
export const maze: Feature = (editor) => {
  announceNewMazes(editor)
  return {
    mode: modeOf(editor),
    tab: { name: 'Maze', Body: MazeTab },
    parts: { starters: NewMazeButton },
    prefetch: () => cacheWorker(workerUrl),
  }
}
