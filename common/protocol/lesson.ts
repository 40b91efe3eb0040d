import * as v from 'valibot'
import type { Point } from '../maze/geometry.ts'
import { HEURISTIC_NAMES, SEARCH_NAMES } from '../search/names.ts'
import type { RouteLength } from '../solve/route.ts'
import { count, gridPoint, type Parsed, word } from './fields.ts'
import { MAX_RACE_MOVES } from './limits.ts'
import type { Person } from './presence.ts'

// A lesson is stored with the room, and the server referees it. Of a search only the controls are
// sent: every page computes the rest, and from the same maze they all compute the same.

/** Someone as they were when they last took part. They may have left since. */
export type Participant = Pick<Person, 'author' | 'name' | 'colour'>

/** What a stepper shows. */
export type SearchStep = Parsed<typeof searchStepSchema>
const searchStepSchema = v.object({
  /** One, or two side by side. */
  searches: v.pipe(v.array(v.picklist(SEARCH_NAMES)), v.minLength(1), v.maxLength(2), v.readonly()),
  step: count,
  heuristic: v.optional(v.picklist(HEURISTIC_NAMES)),
})

export interface Presentation extends SearchStep {
  readonly id: string
  /** The host who began it. Every host can steer it. */
  readonly presenter: Participant
  readonly question: Question | null
  /** Rises each time that it is steered. */
  readonly revision: number
}

/** "Which cell is next?", about the first search, on the maze as it was when that was asked. */
export interface Question {
  readonly id: string
  readonly votes: number
  /** Null until the host reveals the answer. No vote is taken after that. */
  readonly tallies: readonly Tally[] | null
}

export interface Tally {
  readonly cell: Point
  readonly votes: number
}

/** One author's walk in a race, as the server has checked it. It begins with their first move. */
export interface RaceWalk extends Participant, RouteLength {
  readonly race: string
  readonly cell: Point
  readonly hasArrived: boolean
}

export interface PastRace {
  readonly race: string
  /** Counts from 1 within the room. */
  readonly number: number
  /** When it ended, in seconds since 1970. */
  readonly time: number
}

export interface RaceResults extends PastRace {
  readonly shortest: RouteLength | null
  readonly hasCosts: boolean
  /** Those who arrived by rising cost, and then the others. */
  readonly walks: readonly RaceWalk[]
}

/** What everyone in the room knows of its lesson. `Rules` says whether a race is on. */
export interface Lesson {
  readonly presentation: Presentation | null
  /** Of the race that is on. */
  readonly walks: readonly RaceWalk[]
  /** The oldest comes first. */
  readonly races: readonly PastRace[]
}

export interface LessonChange extends Partial<Lesson> {
  /** The walks that are new or have changed, if no others have gone. */
  readonly moved?: readonly RaceWalk[]
}

/** One author's vote and walk. Only they are told of it. */
export interface Contribution {
  readonly vote: Vote | null
  readonly walk: Moves | null
}

export type Vote = Parsed<typeof voteSchema>
const voteSchema = v.object({ question: word, cell: gridPoint })

/** A whole walk from the start, so that sending it twice or late does no harm. */
export type Moves = Parsed<typeof movesSchema>
const movesSchema = v.object({
  race: word,
  moves: v.pipe(v.string(), v.maxLength(MAX_RACE_MOVES), v.regex(/^[RDLU0-7]+$/)),
})

/** A command that would end a question is refused unless it names it, so none is lost unseen. */
export const endsQuestion = { ends: v.optional(word) }

export type LessonCommand = Parsed<typeof lessonSchema>
export const lessonSchema = v.variant('type', [
  v.object({ type: v.literal('vote'), ...voteSchema.entries }),
  v.object({ type: v.literal('walk'), ...movesSchema.entries }),
  // The rest are the host's. They name the presentation, so a late one cannot steer the next.
  v.object({ type: v.literal('present'), ...searchStepSchema.entries }),
  v.object({
    type: v.picklist(['show', 'ask']),
    presentation: word,
    ...searchStepSchema.entries,
    ...endsQuestion,
    // It is refused if another tab has steered since the revision that this one had seen.
    basis: v.optional(v.object({ tab: word, revision: count })),
  }),
  v.object({ type: v.literal('reveal'), question: word }),
  v.object({ type: v.literal('end'), presentation: word, ...endsQuestion }),
])
