// The presentation and its question. A function that can refuse returns the refusal, or else null.

import type {
  LessonCommand,
  Participant,
  SearchStep,
  Vote,
} from '../../../common/protocol/lesson.ts'
import type { Failed } from '../../../common/protocol/requests.ts'
import { randomId } from '../../../common/random-id.ts'
import type { LessonRows } from '../log/lesson-rows.ts'
import type { RoomState } from '../log/room-storage.ts'
import type { RoomServices } from '../services.ts'

type Steering = Extract<LessonCommand, { type: 'show' | 'ask' }>

/** A presentation that is on already goes on as it is, so a second click or host disturbs nothing. */
export function present(
  { lesson, access }: RoomState,
  { author, name, colour }: Participant,
  { searches, step, heuristic }: SearchStep,
): Failed | null {
  if (access.rules.race !== null) return { failure: 'race-on' }
  if (lesson.get('presentation')) return null
  const presenter = { author, name, colour }
  lesson.set('presentation', {
    id: randomId(8),
    presenter,
    searches,
    step,
    heuristic,
    question: null,
    revision: 0,
  })
  return null
}

/** Shows another step or search, and for `ask` opens a question about it. */
export async function steer(
  { lesson, edits }: RoomState,
  { type, presentation: id, searches, step, heuristic, ends, basis }: Steering,
  { run }: RoomServices,
): Promise<Failed | null> {
  const presentation = lesson.get('presentation')
  if (presentation?.id !== id) return { failure: 'too-late' }
  if (wouldLoseQuestion(lesson, ends)) return { failure: 'question-open' }
  const { revision, steerer } = presentation
  if (basis && basis.tab !== steerer && basis.revision < revision) return { failure: 'too-late' }
  lesson.clear('vote', 'maze')
  const question = type === 'ask' ? { id: randomId(8), isRevealed: false } : null
  if (question) lesson.set('maze', await run('encodeMazeOf', edits.current.encode()), question.id)
  lesson.set('presentation', {
    ...presentation,
    searches,
    step,
    heuristic,
    question,
    revision: revision + 1,
    steerer: basis?.tab,
  })
  return null
}

export function reveal({ lesson }: RoomState, id: string): Failed | null {
  const presentation = lesson.get('presentation')
  if (presentation?.question?.id !== id) return { failure: 'too-late' }
  lesson.set('presentation', { ...presentation, question: { id, isRevealed: true } })
  return null
}

export function castVote(
  { lesson }: RoomState,
  author: string,
  { question: id, cell }: Vote,
  { limits }: RoomServices,
): Failed | null {
  const question = lesson.get('presentation')?.question
  if (question?.id !== id || question.isRevealed) return { failure: 'too-late' }
  const isNew = !lesson.get('vote', author)
  if (isNew && lesson.count('vote') > limits.people) return { failure: 'too-many' }
  lesson.set('vote', { question: id, cell }, author)
  return null
}

export function endPresentation({ lesson }: RoomState, ends: string | undefined): Failed | null {
  if (wouldLoseQuestion(lesson, ends)) return { failure: 'question-open' }
  lesson.clear('presentation', 'vote', 'maze')
  return null
}

function wouldLoseQuestion(lesson: LessonRows, ends: string | undefined): boolean {
  const question = lesson.get('presentation')?.question
  return Boolean(question && question.id !== ends)
}
