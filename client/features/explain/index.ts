import { effect, signal } from '@preact/signals'
import type { Painter } from '../../editor/canvas/surface.ts'
import type { Feature } from '../../editor/editor.ts'
import { latePart } from '../../widgets/late-part.tsx'
import { cacheWorker } from '../../workers/lazy-worker.ts'
import { Insights, withInsights } from './insights.ts'
import { labelsOf, paintersOf } from './paint.ts'
import { PreviewChip } from './preview-chip.tsx'
import './explain.css'
import analyst from './analyst.worker.ts?worker&url'

const ExplainTab = latePart('tab', async () => (await import('./explain-tab.tsx')).ExplainTab)

/** Distances, facts about the maze, the walls that block a route, and what a click would do. */
export const explain: Feature = (editor) => {
  const insights = new Insights(editor)
  const paintFacts = signal<Painter | null>(null)
  const fetchFactPainter = async (): Promise<void> => {
    const { drawFacts } = await import('./paint-facts.ts')
    paintFacts.value ??= (scene) => drawFacts(scene, insights)
  }
  effect(() => {
    if (editor.isShowing('Explain')) fetchFactPainter().catch(console.warn)
  })
  return {
    tab: { name: 'Explain', Body: withInsights(insights, ExplainTab) },
    parts: { onMaze: withInsights(insights, PreviewChip) },
    paint: { ...paintersOf(insights), walls: (scene) => paintFacts.value?.(scene) },
    labels: (scene) => labelsOf(insights, scene),
    prefetch: () => Promise.all([cacheWorker(analyst), import('./paint-facts.ts')]),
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
