import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import { beginWalk, moveLetters, type WalkStep, walk, walkOn } from '../../../common/check/walk.ts'
import type { Point } from '../../../common/maze/geometry.ts'
import type { Moves, RaceResults } from '../../../common/protocol/lesson.ts'
import { MAX_RACE_MOVES } from '../../../common/protocol/limits.ts'
import { RequestError } from '../../../common/session/request-error.ts'
import { counted } from '../../../common/words.ts'
import type { Editor } from '../../editor/editor.ts'
import { keepFetched, keepRequesting } from './requesting.ts'
import { wayTowards } from './steering.ts'
import type { Kept } from './unsent.ts'
import type { Walk } from './walking.ts'

const COUNTDOWN_FROM = 3

/** This person's walk in the race, and the results of races. The server checks and keeps both. */
export class Racing implements Walk {
  readonly race = computed(() => this.editor.session.rules.value.race)
  /** The seconds until the race begins. Time is not compared, so each page can count for itself. */
  readonly countdown = signal(0)
  /** The race whose results are open. */
  readonly shownRace = signal<string | null>(null)
  readonly results: ReadonlySignal<RaceResults | null | undefined>
  /** As far as this page has walked, in the latest race that it has seen. */
  readonly walked = signal<Moves | null>(null)

  private readonly moves = computed(() => this.inThisRace(this.walked.value))
  private readonly checkedMoves = computed(() =>
    this.inThisRace(this.editor.session.lesson.contribution.value.walk),
  )
  readonly isSent = computed(() => this.moves.value === this.checkedMoves.value)
  readonly trail = computed((): readonly WalkStep[] => {
    const maze = this.editor.shared.maze.value
    // A projector shows the race, and is not in it.
    const isIn = this.race.value !== null && !this.editor.layout.isProjecting.value
    const first = isIn ? beginWalk(maze) : null
    return first ? [first, ...walkOn(maze, first.at, this.moves.value)] : []
  })
  readonly others = computed(() => {
    const { lesson, access } = this.editor.session
    const own = this.trail.value.length > 0 ? access.value?.author : null
    return [...lesson.walks.value.values()].filter(({ author }) => author !== own)
  })

  constructor(
    private readonly editor: Editor,
    private readonly kept: Kept<Moves>,
  ) {
    const { session, notices } = editor
    this.walked.value = kept.read()
    // The server's walk stands: it may have come from another tab.
    this.checkedMoves.subscribe((checked) => {
      if (!this.moves.peek().startsWith(checked)) this.setMoves(checked)
    })
    keepRequesting(session, {
      wish: () => (this.isSent.value ? null : this.walked.value),
      send: (moves) => session.request('lesson', { type: 'walk', ...moves }),
      onRefusal: ({ moves }, error) => {
        // After the end of the race, its results say what is missing.
        const isOver = error instanceof RequestError && error.failure === 'too-late'
        if (isOver || !this.moves.peek().startsWith(moves)) return
        this.setMoves(this.checkedMoves.peek())
        notices.fail('Your last steps were not counted.', error)
      },
    })
    this.results = keepFetched(session, this.shownRace, (race) => session.request('results', race))
    this.followRaces()
    effect(() => {
      if (this.countdown.value === 0) return undefined
      const timer = setTimeout(() => this.countdown.value--, 1000)
      return () => clearTimeout(timer)
    })
  }

  step(heading: Point): void {
    const { shared, notices } = this.editor
    const trail = this.trail.peek()
    const here = trail.at(-1)
    if (!here || this.countdown.peek() > 0) return
    const maze = shared.maze.peek()
    const way = wayTowards(maze, here.at, heading)
    if (!walk(maze, here.at, way)) return
    if (trail.length > MAX_RACE_MOVES)
      notices.hint(`A walk in a race ends after ${counted(MAX_RACE_MOVES, 'step')}.`)
    else this.setMoves(this.moves.peek().slice(0, trail.length - 1) + moveLetters(maze)[way])
  }

  private followRaces(): void {
    let last: string | null = null
    this.race.subscribe((race) => {
      batch(() => {
        this.shownRace.value = race === null ? last : null
        this.countdown.value = race !== null && this.moves.peek() === '' ? COUNTDOWN_FROM : 0
      })
      last = race
    })
  }

  private inThisRace(walk: Moves | null): string {
    return walk?.race === this.race.value ? walk.moves : ''
  }

  private setMoves(moves: string): void {
    const race = this.race.peek()
    if (race !== null) this.walked.value = this.kept.write({ race, moves })
  }
}
