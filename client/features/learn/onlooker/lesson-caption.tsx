import type { JSX } from 'preact'
import { pointOf } from '../../../../common/maze/geometry.ts'
import type { Presentation, Question } from '../../../../common/protocol/lesson.ts'
import { searchLabel } from '../../../../common/search/names.ts'
import { counted, formatNumber } from '../../../../common/words.ts'
import { type Learning, useLearning } from '../learning.ts'

/** The lesson in words, with no controls. A small frame shows only its headline. */
export function LessonCaption(): JSX.Element {
  const presentation = useLearning().stepping.joined.value
  return (
    <section class="lesson-caption" aria-label="Lesson">
      {presentation ? <Presented {...presentation} /> : <Race />}
    </section>
  )
}

function Presented({ searches, step, question }: Presentation): JSX.Element {
  const learning = useLearning()
  const last = learning.lastStep
  const position = `Step ${formatNumber(Math.min(step, last ?? 0))} of ${formatNumber(last ?? 0)}`
  return (
    <>
      {question ? (
        <p class="headline" role="status" data-testid="poll">
          <Asked {...question} />
        </p>
      ) : (
        <p class="headline" data-testid="step">
          {last === null ? 'Searching…' : position}
        </p>
      )}
      {searches.map((name, place) => {
        const view = learning.views.value?.value[place]
        return (
          <p key={name} class="narration" data-testid="sentence">
            <b>{searchLabel(learning.editor.shownMaze.value, name)}.</b>{' '}
            {view?.name === name && (view.result?.sentence ?? view.sentence)}
          </p>
        )
      })}
    </>
  )
}

function Asked(question: Question): JSX.Element {
  const [main, detail] = describeQuestion(useLearning(), question)
  return (
    <>
      {main} <span>{detail}</span>
    </>
  )
}

function describeQuestion(
  { answer, voting, editor }: Learning,
  { tallies, votes }: Question,
): [main: string, detail?: string] {
  if (!tallies) return ['Which cell is next?', `${counted(votes, 'vote')} so far.`]
  if (answer.value === undefined) return ['Working out the answer…']
  if (answer.value === null) return ['No cell is next.', 'The search has ended.']
  const cell = pointOf(editor.shownMaze.value, answer.value)
  return [
    `Next is (${cell.join()}).`,
    votes === 0 ? 'Nobody voted.' : `It had ${voting.votesFor(cell)} of ${counted(votes, 'vote')}.`,
  ]
}

function Race(): JSX.Element {
  const walks = [...useLearning().editor.session.lesson.walks.value.values()]
  const arrivals = walks.filter(({ hasArrived }) => hasArrived).length
  return (
    <p class="headline" role="status" data-testid="arrivals">
      A race is on. <span>{walks.length > 0 && `${arrivals} of ${walks.length} arrived.`}</span>
    </p>
  )
}
