import { batch, computed, signal } from '@preact/signals'
import type { PathCheck } from '../../../common/check/check.ts'
import { withoutCorrection } from '../../../common/check/wrong-turn.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { namesIn } from '../../../common/maze/grid/plane.ts'
import type { Outcome } from '../../../common/outcome.ts'
import type { HeuristicName, SearchName } from '../../../common/search/names.ts'
import type { Comparison } from '../../../common/search/run.ts'
import type { VisibleArea } from '../../../common/search/snapshot.ts'
import type { VisitComparison } from '../../../common/search/visits.ts'
import type { Editor } from '../../editor/editor.ts'
import { askAsHost } from '../../editor/host-commands.ts'
import { type Answers, keepAsking } from '../../editor/solve/maze-worker.ts'
import { stateContext } from '../../widgets/state-context.tsx'
import { controlsOf, Presenting } from './presenting.ts'
import { checkRaceRoute } from './race-route.ts'
import { Racing } from './racing.ts'
import { Replaying } from './replaying.ts'
import type { SearcherApi, SearchView } from './search.worker.ts'
import workerUrl from './search.worker.ts?worker&url'
import { Stepping } from './stepping.ts'
import { Unsent } from './unsent.ts'
import { Voting } from './voting.ts'
import { Practice, type Walk } from './walking.ts'

type Activity = 'stepper' | 'check' | 'practice' | 'race'

/** The stepper, the path checker and the race. One of them at a time is on the maze. */
export class Learning {
  readonly presenting: Presenting
  readonly stepping: Stepping
  readonly replaying: Replaying
  readonly voting: Voting
  readonly practice: Practice
  readonly racing: Racing
  readonly pathText = signal('')
  readonly wantsTable = signal(false)
  /** The one that this person last chose. A presentation has its own. */
  readonly heuristic = signal<HeuristicName | undefined>(undefined)
  readonly views: Answers<SearchView[]>
  /** Of the replayed program's visits with the search beside it. */
  readonly comparison: Answers<VisitComparison>
  readonly table: Answers<Comparison[]>
  readonly check: Answers<Outcome<PathCheck>>
  readonly shownCheck = computed((): Outcome<PathCheck> | undefined => {
    const outcome = this.check.value?.value
    const hides = outcome && 'value' in outcome && this.editor.hidesSolution.value
    return hides ? { value: withoutCorrection(outcome.value) } : outcome
  })
  /** A search gives the solution away, so while that is hidden only the host may run one. */
  readonly maySearch = computed(() => {
    const { rules } = this.editor.session
    return rules.value.race === null && (!rules.value.isSolutionHidden || this.editor.isHost.value)
  })
  readonly activity = computed((): Activity | null => {
    const { stepping, practice, racing } = this
    if (racing.race.value !== null) return 'race'
    if (stepping.joined.value || (stepping.own.value && this.maySearch.value)) return 'stepper'
    if (practice.trail.value.length > 0) return 'practice'
    return this.pathText.value.trim() ? 'check' : null
  })
  readonly walk = computed(
    (): Walk => (this.activity.value === 'race' ? this.racing : this.practice),
  )
  /** Null until the replayed program's log and the search beside it are of the same maze. */
  readonly parting = computed(() => {
    const compared = this.comparison.value
    return compared?.isCurrent && this.replaying.isCurrent.value ? compared.value.parting : null
  })
  /** The cell that the question's search expands next, or null if none. Undefined until that is known. */
  readonly answer = computed(() => {
    const [views, shown] = [this.views.value, this.stepping.shown.value]
    if (!views || !shown || views.maze !== this.voting.maze.value) return undefined
    // The view of another search or step stays until this one's has been worked out.
    const [{ name, heuristic, step, length, next }] = views.value
    const isShown = name === shown.searches[0] && heuristic === shown.heuristic
    return isShown && step === Math.min(shown.step, length) ? next : undefined
  })

  constructor(
    readonly editor: Editor,
    unsent: Pick<Unsent, 'of'> = new Unsent(),
  ) {
    const { shared, notices } = editor
    const kept = unsent.of(shared.author)
    this.presenting = new Presenting(editor)
    this.stepping = new Stepping(editor, this.presenting, () => this.lastStep)
    this.voting = new Voting(editor, this.stepping.question, kept.vote)
    this.practice = new Practice(editor)
    this.racing = new Racing(editor, kept.walk)
    this.racing.race.subscribe(() => this.practice.stop())
    this.replaying = new Replaying(editor, this.stepping, () => this.watch(['bfs']))

    editor.layout.wantsWalk.subscribe((isWanted) => {
      if (!isWanted) return
      editor.layout.wantsWalk.value = false
      this.practise()
    })

    const searched = computed(() => this.voting.maze.value ?? shared.maze.value)
    const searcher = editor.mazeWorker<SearcherApi>(workerUrl, searched)
    const fail = (error: unknown): void => void notices.fail('Could not run the search.', error)
    this.views = keepAsking(
      searcher,
      () => {
        const shown = this.activity.value === 'stepper' ? this.stepping.shown.value : null
        return shown && { ...controlsOf(shown), area: this.areaInSight() }
      },
      (api, patch, question) => api.show(patch, question),
      fail,
    )
    const reference = computed(() => this.stepping.own.value?.searches[0])
    const heuristic = computed(
      () => (this.stepping.shown.value ?? { heuristic: this.heuristic.value }).heuristic,
    )
    this.comparison = keepAsking(
      searcher,
      () => {
        const [log, search] = [this.replaying.trace.value?.visited, reference.value]
        return log?.length && search
          ? { log, searches: [search], heuristic: heuristic.value }
          : null
      },
      (api, patch, { log, ...search }) => api.compareVisits(patch, search, log),
      fail,
    )
    const showsTable = (): boolean =>
      this.wantsTable.value && this.maySearch.value && editor.isShowing('Learn')
    this.table = keepAsking(
      searcher,
      () => showsTable() && { heuristic: heuristic.value },
      (api, patch, question) => api.compare(patch, question.heuristic),
      fail,
    )
    this.check = keepAsking(
      searcher,
      () => this.activity.value === 'check' && this.pathText.value,
      (api, patch, text) => api.check(patch, text),
      fail,
    )
    // A search of the largest maze takes many seconds and hundreds of megabytes.
    const isIdle = computed(
      () => !showsTable() && this.activity.value !== 'stepper' && this.activity.value !== 'check',
    )
    isIdle.subscribe((idle) => idle && searcher.stop())
    // The host may open a search again on purpose, but one left open must not give the solution away.
    editor.hidesSolution.subscribe((isHidden) => {
      if (!isHidden) return
      this.stepping.close()
      this.wantsTable.value = false
    })
  }

  /** The length of the longest search on show, once it is known. */
  get lastStep(): number | null {
    const views = this.views.value?.value
    const replayed = this.comparison.value?.value.order.length ?? 0
    return views ? Math.max(replayed, ...views.map(({ length }) => length)) : null
  }

  watch(searches: readonly SearchName[]): void {
    batch(() => {
      this.practice.stop()
      this.stepping.open(searches, this.heuristic.peek())
    })
  }

  /** Presents one's own stepper, or takes the presentation back as one's own. */
  async togglePresenting(searches: readonly SearchName[]): Promise<void> {
    const { presenting, stepping } = this
    const presentation = presenting.presentation.peek()
    if (!presentation) {
      const step = stepping.own.peek()?.step ?? 0
      if (await presenting.begin({ searches, step, heuristic: this.heuristic.peek() }))
        stepping.close()
    } else if (await presenting.end()) {
      stepping.own.value ??= controlsOf(presentation)
    }
  }

  ask(): Promise<void> {
    this.stepping.isPlaying.value = false
    return this.presenting.ask()
  }

  /** For a host who is presenting, that ends the presentation. */
  async closeStepper(): Promise<void> {
    if (!this.stepping.isPresenting.peek() || (await this.presenting.end())) this.leaveStepper()
  }

  checkPath(text: string): void {
    batch(() => {
      this.leaveStepper()
      this.practice.stop()
      this.pathText.value = text
    })
  }

  practise(): void {
    batch(() => {
      this.leaveStepper()
      this.practice.begin()
    })
  }

  async startRace(): Promise<void> {
    const { editor, presenting } = this
    const consent = checkRaceRoute(editor) && (await presenting.askConsent())
    // Somebody may cut the route while the question is open.
    if (consent && checkRaceRoute(editor))
      await askAsHost(editor, { type: 'start-race', ...consent }, 'start the race')
  }

  async endRace(): Promise<void> {
    const race = this.racing.race.peek()
    if (race !== null) await askAsHost(this.editor, { type: 'end-race', race }, 'end the race')
  }

  async setSolutionHidden(isHidden: boolean): Promise<void> {
    const { editor, presenting } = this
    if (!isHidden) {
      await askAsHost(editor, { type: 'show-solution' }, 'show the solution')
      return
    }
    const consent = await presenting.askConsent()
    if (consent) await askAsHost(editor, { type: 'hide-solution', ...consent }, 'hide the solution')
  }

  private leaveStepper(): void {
    this.stepping.leave()
    this.stepping.close()
  }

  private areaInSight(): VisibleArea {
    const { visible, view } = this.editor.viewport
    const { x, y, width, height } = visible.value
    // One sample for every two pixels is fine enough for a tint.
    const stride = Math.ceil(2 / view.value.size)
    const maze = this.editor.shownMaze.value
    if (maze.grid !== 'square') return { ...namesIn(gridOf(maze), visible.value), stride }
    return {
      x: Math.floor(x),
      y: Math.floor(y),
      width: Math.ceil(width) + 1,
      height: Math.ceil(height) + 1,
      stride,
    }
  }
}

export const [useLearning, withLearning] = stateContext<Learning>()
