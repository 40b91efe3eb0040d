// What people do in a lesson, by the same commands as their pages. None waits for its answer.

import { packMaze } from '../../../common/document/change.ts'
import { editKey } from '../../../common/document/edit.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { noise } from '../noise.ts'

const ARROWS = ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowUp']

/** Just large enough to travel in pieces. */
const LARGE = packMaze(noise(200))

const pick = (roll, list) => list[roll(list.length)]
const anySide = (roll) => 4 + roll(4)

/** Does what the mode allows: draws, votes or walks. */
export function actAsPupil(seat, { roll, record }) {
  const { editor, session, learning } = seat
  const { width, height } = editor.shownMaze.value
  const cell = () => [roll(width), 1 + roll(height - 1)]
  const draft = session.drafts.value.at(-1)
  const chance = roll(20)
  // A person takes longer than this simulation to see that a mode has ended.
  seat.putClockForward(2000)
  if (session.rules.value.race !== null) {
    learning.racing.countdown.value = 0
    seat.press(pick(roll, ARROWS))
    if (!session.connection.isLive) record.count('step while offline')
  } else if (chance === 0 && draft && session.canEdit.value) {
    for (const edit of draft.edits) record.applied.add(editKey(edit))
    session.applyDraft(draft)
    record.count('draft applied')
  } else if (chance < 3 && learning.stepping.isFollowing.value) void learning.closeStepper()
  else if (chance < 5) editor.dispatch((writer) => (chance === 4 ? writer.redo() : writer.undo()))
  else if (chance < 8) seat.drag(cell(), cell())
  else {
    seat.click(cell())
    if (learning.voting.pending.value && !session.connection.isLive)
      record.count('vote while offline')
  }
}

/** Takes the lesson on by one step: a presentation, its questions, a race, and a time to draw. */
export function teach(seat, { roll, record }) {
  const { session, learning } = seat
  const { presenting, stepping } = learning
  const question = presenting.presentation.value?.question
  if (session.rules.value.race !== null) return roll(3) === 0 && command(seat, record, 'end-race')
  if (!presenting.presentation.value) {
    if (roll(4) === 0) return learning.togglePresenting(pick(roll, [['bfs'], ['astar', 'dfs']]))
    return roll(6) === 0 && command(seat, record, 'start-race')
  }
  if (presenting.hasOpenQuestion) return roll(2) === 0 && presenting.reveal()
  if (question && roll(2) === 0) return presenting.end()
  return question || roll(2) === 0 ? stepping.stepBy(1) : learning.ask()
}

/** Gives the host's command that has been given least often, or changes the whole maze. */
export function rule(seat, { roll, record, penHolder, troublemaker }) {
  const { editor, session } = seat
  const { frozen, pens, isSolutionHidden } = session.rules.value
  const [width, height] = [anySide(roll), anySide(roll)]
  const give = (type, fields) => () => command(seat, record, type, fields)
  const deeds = {
    ...(frozen ? { thaw: give('thaw') } : { freeze: give('freeze') }),
    ...(isSolutionHidden
      ? { 'show-solution': give('show-solution') }
      : { 'hide-solution': give('hide-solution') }),
    ...(pens.length > 0
      ? { 'take-pen': give('take-pen', { author: penHolder }) }
      : { 'give-pen': give('give-pen', { author: penHolder }) }),
    remove: give('remove', { author: troublemaker }),
    readmit: give('readmit', { author: troublemaker }),
    summon: give('summon', { view: { x: 0, y: 0, width, height } }),
    'replace-link': give('replace-link', { role: pick(roll, ['host', 'edit', 'view']) }),
    resize: () => editor.edit({ type: 'resize', width, height }),
    replace: () =>
      editor.edit({
        type: 'replace',
        maze: roll(3) === 0 ? LARGE : packMaze(blankMaze('block', width, height)),
      }),
    revert: () => editor.dispatch((writer) => writer.revert(troublemaker)),
  }
  const names = Object.keys(deeds)
  const neglected = names.filter((name) => !record.counts[name])
  // Drafts come of these, so they are given more often.
  const frequent = names.filter((name) => /freeze|thaw|pen|resize|^replace$/.test(name))
  return deeds[
    pick(roll, pick(roll, [neglected.length > 0 ? neglected : names, frequent, frequent]))
  ]()
}

export function command({ session }, record, type, fields) {
  const question = session.lesson.question.value
  const ends = question?.tallies ? question.id : undefined
  return session.request('host', { type, ends, race: session.rules.value.race, ...fields }).then(
    () => record.count(type),
    ({ failure }) => record.count(`a command failed: ${failure}`),
  )
}
