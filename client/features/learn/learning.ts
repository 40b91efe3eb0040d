import { batch, computed, effect, signal } from '@preact/signals'
import type { PathCheck } from '../../../common/check/check.ts'
import type { Outcome } from '../../../common/outcome.ts'
import type { SearchName } from '../../../common/search/names.ts'
import type { Comparison } from '../../../common/search/run.ts'
import type { VisibleArea } from '../../../common/search/snapshot.ts'
import type { Editor } from '../../editor/editor.ts'
import { askAsHost } from '../../editor/host-commands.ts'
import { type Answers, keepAsking } from '../../editor/solve/maze-worker.ts'
import { stateContext } from '../../widgets/state-context.tsx'
import type { SearcherApi, SearchView } from './search.worker.ts'
import workerUrl from './search.worker.ts?worker&url'
import { Stepping } from './stepping.ts'
import { Voting } from './voting.ts'
import { Walking } from './walking.ts'

type Lesson = 'stepper' | 'check' | 'walk'

/** The stepper, the path checker and the race. One of them at a time is on the maze. */
export class Learning {
  readonly stepping: Stepping
  readonly voting: Voting
  readonly walking: Walking
  readonly pathText = signal('')
  readonly wantsTable = signal(false)
  readonly views: Answers<SearchView[]>
  readonly table: Answers<Comparison[]>
  readonly check: Answers<Outcome<PathCheck>>
  /** A search gives the solution away, so while that is hidden only the host may run one. */
  readonly maySearch = computed(() => {
    const { rules } = this.editor.session
    return rules.value.race === null && (!rules.value.isSolutionHidden || this.editor.isHost.value)
  })
  readonly lesson = computed((): Lesson | null => {
    const { stepping, walking } = this
    if (walking.race.value !== null) return 'walk'
    if (stepping.isFollowing.value || (stepping.own.value && this.maySearch.value)) return 'stepper'
    if (walking.me.value) return 'walk'
    return this.pathText.value.trim() ? 'check' : null
  })

  constructor(readonly editor: Editor) {
    const { shared, session, notices } = editor
    const searcher = editor.mazeWorker<SearcherApi>(workerUrl)
    const fail = (error: unknown): void => notices.fail('Could not run the search.', error)
    let revision = 0
    effect(() => shared.effects.listen(() => revision++))

    this.stepping = new Stepping(session.people, () => this.lastStep)
    this.voting = new Voting(
      session.people,
      computed(() => this.stepping.shown.value?.poll ?? null),
    )
    this.walking = new Walking(editor)
    this.views = keepAsking(
      searcher,
      () => {
        const shown = this.lesson.value === 'stepper' ? this.stepping.shown.value : null
        return shown && { searches: shown.searches, step: shown.step, area: this.areaInSight() }
      },
      (api, patch, question) => api.show(patch, { ...question, revision }),
      fail,
    )
    const showsTable = (): boolean =>
      this.wantsTable.value && this.maySearch.value && editor.isShowing('Learn')
    this.table = keepAsking(searcher, showsTable, (api, patch) => api.compare(patch), fail)
    this.check = keepAsking(
      searcher,
      () => this.lesson.value === 'check' && this.pathText.value,
      (api, patch, text) => api.check(patch, text),
      fail,
    )
    // A search of the largest maze takes many seconds and hundreds of megabytes.
    const isIdle = computed(
      () => !showsTable() && this.lesson.value !== 'stepper' && this.lesson.value !== 'check',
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
    return views ? Math.max(...views.map(({ length }) => length)) : null
  }

  watch(searches: readonly SearchName[]): void {
    batch(() => {
      this.walking.stop()
      this.stepping.open(searches)
    })
  }

  checkPath(text: string): void {
    batch(() => {
      this.leaveStepper()
      this.walking.stop()
      this.pathText.value = text
    })
  }

  walk(): void {
    batch(() => {
      this.leaveStepper()
      this.walking.begin()
    })
  }

  async startRace(): Promise<void> {
    const { hasNoRoute, notices } = this.editor
    const question = {
      title: 'Race without a route?',
      text: 'Nobody can reach a goal in this maze.',
      confirm: 'Start the race',
    }
    if (!hasNoRoute.peek() || (await notices.ask(question)))
      await askAsHost(this.editor, { type: 'start-race' }, 'start the race')
  }

  endRace(): void {
    void askAsHost(this.editor, { type: 'end-race' }, 'end the race')
  }

  setSolutionHidden(isHidden: boolean): void {
    const verb = isHidden ? 'hide' : 'show'
    void askAsHost(this.editor, { type: `${verb}-solution` }, `${verb} the solution`)
  }

  leaveStepper(): void {
    if (this.stepping.isPresenting.peek()) this.editor.notices.hint('You have stopped presenting.')
    this.stepping.close()
    this.stepping.leave()
  }

  private areaInSight(): VisibleArea {
    const { visible, view } = this.editor.viewport
    const { x, y, width, height } = visible.value
    // One sample for every two pixels is fine enough for a tint.
    const stride = Math.ceil(2 / view.value.size)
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
