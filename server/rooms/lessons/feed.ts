import { isDeepStrictEqual } from 'node:util'
import type {
  Contribution,
  Lesson,
  LessonChange,
  Presentation,
  Tally,
} from '../../../common/protocol/lesson.ts'
import type { RoomState } from '../log/room-storage.ts'
import type { Members } from '../people/members.ts'
import { resultsOf, walksOf } from './race.ts'

const NOTHING: Contribution = { vote: null, walk: null }

/** Tells this server's members what has changed in the lesson, and keeps each vote to its author. */
export class LessonFeed {
  private lesson: Lesson = { presentation: null, walks: [], races: [] }
  private contributions = new Map<string, Contribution>()
  /** What those two were made from. */
  private source: readonly unknown[] = []

  constructor(private readonly members: Members) {}

  get isAsking(): boolean {
    return Boolean(this.lesson.presentation?.question)
  }

  /** For a welcome. The frames that follow go on from it. */
  snapshot(author: string): { lesson: Lesson; contribution: Contribution } {
    return { lesson: this.lesson, contribution: this.contributions.get(author) ?? NOTHING }
  }

  /** Call it whenever `state` holds what is committed, and no more. */
  publish(state: RoomState): void {
    const source = [state.lesson, state.lesson.changes, state.access]
    if (source.every((one, at) => one === this.source[at])) return
    const { lesson: before, contributions: earlier } = this
    this.source = source
    this.lesson = lessonOf(state)
    this.contributions = contributionsOf(state)

    // First, so that no page sees a revealed answer without the vote that it has cast.
    this.members.sendPrivately((author) => {
      const { contribution } = this.snapshot(author)
      return isDeepStrictEqual(contribution, earlier.get(author) ?? NOTHING)
        ? null
        : { contribution }
    })
    const change = changeBetween(before, this.lesson)
    if (Object.keys(change).length > 0) this.members.sendFrame({ lesson: change })
  }
}

function lessonOf(state: RoomState): Lesson {
  const races = resultsOf(state).map(({ race, number, time }) => ({ race, number, time }))
  return { presentation: presentationOf(state), walks: walksOf(state), races }
}

function presentationOf({ lesson }: RoomState): Presentation | null {
  const presentation = lesson.get('presentation')
  if (!presentation) return null
  const { steerer: _private, ...stored } = presentation
  if (!stored.question) return { ...stored, question: null }
  const { id, isRevealed } = stored.question
  const votes = lesson.all('vote')
  const byCell = new Map<string, Tally>()
  for (const [, { cell }] of isRevealed ? votes : [])
    byCell.set(cell.join(), { cell, votes: (byCell.get(cell.join())?.votes ?? 0) + 1 })
  // Sorted, since the order of the votes would tell who cast them, and differs between servers.
  const tallies = [...byCell.values()].sort(
    (a, b) => a.cell[1] - b.cell[1] || a.cell[0] - b.cell[0],
  )
  return { ...stored, question: { id, votes: votes.length, tallies: isRevealed ? tallies : null } }
}

function contributionsOf({ lesson }: RoomState): Map<string, Contribution> {
  const byAuthor = new Map<string, Contribution>()
  for (const [author, vote] of lesson.all('vote')) byAuthor.set(author, { ...NOTHING, vote })
  for (const [author, { race, moves }] of lesson.all('walk'))
    byAuthor.set(author, { ...(byAuthor.get(author) ?? NOTHING), walk: { race, moves } })
  return byAuthor
}

function changeBetween(before: Lesson, { presentation, walks, races }: Lesson): LessonChange {
  const earlier = new Map(before.walks.map((walk) => [walk.author, walk]))
  const hasLostWalks = walks.filter(({ author }) => earlier.has(author)).length < earlier.size
  const moved = walks.filter((walk) => !isDeepStrictEqual(walk, earlier.get(walk.author)))
  return {
    ...(!isDeepStrictEqual(presentation, before.presentation) && { presentation }),
    ...(!isDeepStrictEqual(races, before.races) && { races }),
    ...(hasLostWalks ? { walks } : moved.length > 0 && { moved }),
  }
}
