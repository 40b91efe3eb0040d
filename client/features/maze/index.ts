import type { Feature } from '../../editor/editor.ts'
import { latePart } from '../../widgets/late-part.tsx'
import { cacheWorker } from '../../workers/lazy-worker.ts'
import { Maker, withMaker } from './maker.ts'
import maker from './maker.worker.ts?worker&url'

const MazeTab = latePart('tab', async () => (await import('./maze-tab.tsx')).MazeTab)

/** Commands that change the whole maze: create, resize, convert and clear. */
export const maze: Feature = (editor) => ({
  tab: { name: 'Maze', Body: withMaker(new Maker(editor), MazeTab) },
  prefetch: () => cacheWorker(maker),
})
