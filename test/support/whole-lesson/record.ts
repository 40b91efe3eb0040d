import { expect } from 'vitest'
import { editKey, reshapes } from '../../../common/document/edit.ts'

/** What happened in a lesson, and all that any screen has shown as done. */
export class Record {
  /** How often each kind of thing happened. */
  counts = {}
  /** By name, each with the shape that it was drawn on. */
  edits = new Map()
  /** Their authors have chosen to put these on another maze than they were drawn on. */
  applied = new Set()
  /** For each question, who chose a cell, who was told that it counted, and each outcome that was shown. */
  questions = new Map()
  /** For each race and author, the most steps that were shown as counted. */
  walks = new Map()

  count(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1
  }

  watch({ session, learning, editor }) {
    const { shared, lesson, connection, access, editsRefused } = session
    const { author } = access.value
    editor.lifetime.add(
      shared.value.ownEdits.listen((edit) => {
        this.edits.set(editKey(edit), {
          ...edit,
          shape: shared.value.replica.shapeUnder(shared.value.unsaved.at(-1)),
        })
        this.count(edit.action.type)
        if (!connection.isLive) this.count('edit while offline')
      }),
      editsRefused.listen(({ draft }) => draft && this.count(`draft: ${draft.reason}`)),
      connection.receiving.subscribe((transfer) => transfer && this.count('maze in pieces')),
      session.frames.listen(({ turn }) => turn && this.count('new epoch')),
      lesson.contribution.subscribe(({ vote, walk }) => {
        if (vote) this.question(vote.question).voters.add(author)
        if (walk)
          this.walks.set(
            `${walk.race} ${author}`,
            Math.max(walk.moves.length, this.walks.get(`${walk.race} ${author}`) ?? 0),
          )
      }),
      lesson.question.subscribe((question) => {
        if (question?.tallies)
          this.question(question.id).tallies.add(JSON.stringify(question.tallies))
        if (question?.tallies?.length) this.count('votes revealed')
      }),
      learning.voting.pending.subscribe((cell) => {
        if (cell) this.question(learning.stepping.question.peek().id).choosers.add(author)
      }),
      learning.answer.subscribe((answer) => {
        if (answer === undefined) return
        this.question(learning.stepping.question.peek().id).answers.add(answer)
        this.count('answer')
      }),
    )
  }

  question(id) {
    if (!this.questions.has(id))
      this.questions.set(id, {
        choosers: new Set(),
        voters: new Set(),
        tallies: new Set(),
        answers: new Set(),
      })
    return this.questions.get(id)
  }

  /** Every edit is stored once, as it was drawn, or is in one of the drafts. */
  expectEditsKept(stored, drafts) {
    const storedKeys = stored.map(editKey)
    const kept = new Set([...storedKeys, ...drafts.flatMap(({ edits }) => edits.map(editKey))])
    expect(
      [...this.edits].filter(([key]) => !kept.has(key)),
      'Lost',
    ).toEqual([])
    expect(new Set(storedKeys).size, 'Stored once').toBe(stored.length)
    const standing = stored.filter(
      (entry) => reshapes(entry.action) && !isEverUndone(entry, stored),
    )
    for (const [at, entry] of stored.entries()) {
      const { action, shape } = this.edits.get(editKey(entry))
      expect(entry.action).toEqual(action)
      if (action.type !== 'paint' || this.applied.has(editKey(entry))) continue
      const shapedAt = storedKeys.indexOf(shape)
      expect(shapedAt, 'The shape of an edit comes before it').toBeLessThan(at)
      const between = stored.slice(shapedAt + 1, at).filter((other) => standing.includes(other))
      expect(between, 'Other shapes under an edit').toEqual([])
    }
  }

  /** No two screens showed different outcomes, no counted vote is missing from one, and nobody counts twice. */
  expectQuestionsKept() {
    for (const { choosers, voters, tallies, answers } of this.questions.values()) {
      expect([[...tallies].slice(1), [...answers].slice(1)], 'Other outcomes').toEqual([[], []])
      for (const shown of tallies) {
        const total = JSON.parse(shown).reduce((sum, { votes }) => sum + votes, 0)
        expect(total, 'Votes').toBeGreaterThanOrEqual(voters.size)
        expect(total, 'Votes').toBeLessThanOrEqual(choosers.size)
      }
    }
  }

  /** No counted step is missing from the results, but for those of `removable`. */
  expectWalksKept(results, removable) {
    const steps = new Map(
      results.flatMap(({ race, walks }) =>
        walks.map((walk) => [`${race} ${walk.author}`, walk.steps]),
      ),
    )
    const short = [...this.walks].filter(
      ([key, counted]) => !key.endsWith(removable) && !(steps.get(key) >= counted),
    )
    expect(short, 'Walks cut short').toEqual([])
  }
}

/** An undo of a resize takes it from under all later edits, however good their links were. */
function isEverUndone({ tab, gesture }, stored) {
  return stored.some(
    (one) => one.tab === tab && one.action.type === 'undo' && one.action.gesture === gesture,
  )
}
