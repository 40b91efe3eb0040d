import type { LessonCommand, RaceResults } from '../../../common/protocol/lesson.ts'
import type { Answer, Failed } from '../../../common/protocol/requests.ts'
import type { Bucket } from '../../limits/bucket.ts'
import { castVote, endPresentation, present, reveal, steer } from '../lessons/presentation.ts'
import { extendWalk, resultsOf } from '../lessons/race.ts'
import type { RequestContext } from './request.ts'

export async function runLessonCommand(
  context: RequestContext,
  command: LessonCommand,
): Promise<Answer<null>> {
  return (await refusalOf(context, command)) ?? { value: null }
}

async function refusalOf(
  { asker, state, services }: RequestContext,
  command: LessonCommand,
): Promise<Failed | null> {
  if (command.type === 'vote') return castVote(state, asker.author, command, services)
  if (command.type === 'walk') return extendWalk(state, asker, command, services)
  if (asker.role !== 'host') return { failure: 'forbidden' }
  switch (command.type) {
    case 'present':
      return present(state, asker, command)
    case 'show':
    case 'ask':
      return steer(state, command, services)
    case 'reveal':
      return reveal(state, command.question)
    case 'end': {
      const isOn = state.lesson.get('presentation')?.id === command.presentation
      return isOn ? endPresentation(state, command.ends) : null
    }
  }
}

export async function readQuestionMaze(
  { state }: RequestContext,
  question: string,
  allowance: Bucket,
): Promise<Answer<Uint8Array>> {
  const maze = state.lesson.get('maze', question)
  if (!maze) return { failure: 'too-late' }
  return allowance.take(maze.length) ? { value: maze } : { failure: 'too-fast' }
}

export async function readResults(
  { state }: RequestContext,
  race: string,
): Promise<Answer<RaceResults | null>> {
  return { value: resultsOf(state).find((results) => results.race === race) ?? null }
}
