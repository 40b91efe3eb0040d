import { computed } from '@preact/signals'
import type { Feature } from '../../editor/editor.ts'
import { lateModule, latePart } from '../../widgets/late-part.tsx'
import { cacheWorker } from '../../workers/lazy-worker.ts'
import { Insights, withInsights } from './insights.ts'
import { PreviewChip } from './preview-chip.tsx'
import './explain.css'
import analyst from './analyst.worker.ts?worker&url'

const ExplainTab = latePart('tab', async () => (await import('./explain-tab.tsx')).ExplainTab)
const overlays = lateModule(() => import('./paint.ts'))

/** Distances, facts about the maze, the walls that block a route, and what a click would do. */
export const explain: Feature = (editor) => {
  const insights = new Insights(editor)
  const isNeeded = computed(() => editor.isShowing('Explain') || insights.hasOverlays.value)
  isNeeded.subscribe((needed) => needed && overlays.load())
  // Otherwise the code's arrival would repaint a maze that has no overlay.
  const paints = computed(() => (isNeeded.value ? overlays.loaded.value : null))
  return {
    tab: { name: 'Explain', Body: withInsights(insights, ExplainTab) },
    parts: { onMaze: withInsights(insights, PreviewChip) },
    paint: {
      floor: (scene) => paints.value?.drawDistances(scene, insights),
      walls: (scene) => paints.value?.drawFacts(scene, insights),
      markers: (scene) => paints.value?.drawFewestWalls(scene, insights),
    },
    labels: (scene) => paints.value?.labelsOf(insights, scene) ?? [],
    prefetch: () => cacheWorker(analyst),
    shortcuts: [
      { keys: ['I'], label: 'Cell indices', group: 'View', run: () => insights.toggle('indices') },
      {
        keys: ['D'],
        label: 'Distance from the start',
        group: 'View',
        run: () => insights.toggle('distances'),
      },
    ],
    // With costly ground, step numbers among distances would read as one series.
    dimsRoute: ({ steps, cost }) => cost !== steps && insights.shows('distances'),
    routeAdvice: () => insights.describeWallsToRemove(),
  }
}
