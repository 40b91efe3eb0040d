import { computed, signal } from '@preact/signals'
import { type BrokenRule, type Contest, contestFor } from '../../../common/analyse/contest.ts'
import type { MazeFacts } from '../../../common/analyse/facts.ts'
import type { Walls } from '../../../common/analyse/walls.ts'
import type { RouteLength } from '../../../common/solve/route.ts'
import { counted } from '../../../common/words.ts'
import { labelFits } from '../../editor/canvas/cell-labels.ts'
import type { Editor } from '../../editor/editor.ts'
import { type Answers, keepAsking } from '../../editor/solve/maze-worker.ts'
import { stateContext } from '../../widgets/state-context.tsx'
import type { AnalystApi, Distances } from './analyst.worker.ts'
import workerUrl from './analyst.worker.ts?worker&url'

export type Overlay = 'indices' | 'distances' | 'deadEnds' | 'unreachable' | 'chokepoints'

const FACT_OVERLAYS: readonly Overlay[] = ['deadEnds', 'unreachable', 'chokepoints']

/** Everything that explains the route. A worker finds it after the route, and only if it is on show. */
export class Insights {
  readonly distances: Answers<Distances>
  readonly fewestWalls: Answers<Walls>
  readonly facts: Answers<MazeFacts>
  /** The route's length after a click where the pointer is. */
  readonly preview: Answers<{ length: RouteLength | null }>
  readonly brokenRules: Answers<BrokenRule[]>
  readonly offersRules = computed(() => {
    const { kind, grid } = this.editor.shownMaze.value
    return kind === 'thin' && grid === 'square'
  })
  readonly wantsRules = signal(false)
  readonly contest = signal<Contest>('classic')
  private readonly overlays = signal<ReadonlySet<Overlay>>(new Set())
  readonly hasOverlays = computed(
    () => this.overlays.value.size > 0 || this.editor.hasNoRoute.value,
  )

  constructor(readonly editor: Editor) {
    const { drawsRoute, hasNoRoute, hidesSolution, toolbox } = editor
    const analyst = editor.mazeWorker<AnalystApi>(workerUrl)
    this.distances = keepAsking(
      analyst,
      () => drawsRoute.value && (this.shows('distances') || hasNoRoute.value),
      (api, patch) => api.distances(patch),
    )
    this.fewestWalls = keepAsking(
      analyst,
      () => drawsRoute.value && hasNoRoute.value,
      (api, patch) => api.fewestWalls(patch),
    )
    this.facts = keepAsking(
      analyst,
      () =>
        !hidesSolution.value &&
        (editor.isShowing('Explain') || FACT_OVERLAYS.some((name) => this.shows(name))),
      (api, patch) => api.facts(patch),
    )
    this.brokenRules = keepAsking(
      analyst,
      () =>
        this.wantsRules.value &&
        this.offersRules.value &&
        editor.isShowing('Explain') && {
          contest: this.contest.value,
          hidesSolution: hidesSolution.value,
        },
      (api, patch, question) => api.brokenRules(patch, question),
    )
    this.preview = keepAsking(
      analyst,
      () => !hidesSolution.value && toolbox.preview.value,
      (api, patch, change) => api.lengthAfter(patch, change),
    )
  }

  shows(overlay: Overlay): boolean {
    return this.overlays.value.has(overlay)
  }

  toggle(overlay: Overlay): void {
    const { shownMaze, viewport, notices } = this.editor
    const overlays = new Set(this.overlays.peek())
    if (!overlays.delete(overlay)) overlays.add(overlay)
    this.overlays.value = overlays
    const { length } = String(shownMaze.peek().cells.length - 1)
    const fits = labelFits('index', length, viewport.view.peek().size)
    if (overlay === 'indices' && overlays.has(overlay) && !fits)
      notices.hint('Zoom in to see the indices.')
  }

  /** Opening the list chooses the contest that suits the maze's size. */
  showRules(isOpen: boolean): void {
    if (isOpen && !this.wantsRules.peek())
      this.contest.value = contestFor(this.editor.shownMaze.peek())
    this.wantsRules.value = isOpen
  }

  describeWallsToRemove(): string {
    const walls = this.fewestWalls.value
    const count = walls?.isCurrent ? walls.value.cells.length + walls.value.edges.length : 0
    return count > 0
      ? `Remove the ${count === 1 ? 'marked wall' : counted(count, 'marked wall')}.`
      : ''
  }
}

export const [useInsights, withInsights] = stateContext<Insights>()
