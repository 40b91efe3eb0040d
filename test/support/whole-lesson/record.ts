import { expect } from 'vitest'
import { editKey } from '../../../common/document/edit.ts'
import { plainFold } from '../history.ts'

const sizeOf = ({ width, height }) => `${width}×${height}`

/** What happened in a lesson, and all that any screen has shown as done. */
export class Record {
  /** How often each kind of thing happened. */
  counts = {}
  /** By name, each with the size of the maze that it was drawn on. */
  edits = new Map()
  /** Their authors have chosen to put these on another maze than they were drawn on. */
  applied = new Set()
  /** For each question, who was told that their vote counted, and each outcome that was shown. */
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
        this.edits.set(editKey(edit), { ...edit, size: sizeOf(shared.value.maze.peek()) })
        this.count(edit.action.type)
        if (!connection.isLive) this.count('edit while offline')
      }),
      editsRefused.listen(({ draft }) => draft && this.count(`draft: ${draft.reason}`)),
      session.frames.listen(({ turn }) => turn && this.count('new epoch')),
      lesson.ownPart.subscribe(({ vote, walk }) => {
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
      learning.answer.subscribe((answer) => {
        if (answer === undefined) return
        this.question(learning.stepping.question.peek().id).answers.add(answer)
        this.count('answer')
      }),
    )
  }

  question(id) {
    if (!this.questions.has(id))
      this.questions.set(id, { voters: new Set(), tallies: new Set(), answers: new Set() })
    return this.questions.get(id)
  }

  /** Every edit is stored once, as it was drawn, or is in one of the drafts. */
  expectEditsKept(first, stored, drafts) {
    const storedKeys = stored.map(editKey)
    const kept = new Set([...storedKeys, ...drafts.flatMap(({ edits }) => edits.map(editKey))])
    expect(
      [...this.edits].filter(([key]) => !kept.has(key)),
      'Lost',
    ).toEqual([])
    expect(new Set(storedKeys).size, 'Stored once').toBe(stored.length)
    for (const [at, entry] of stored.entries()) {
      const { action, size } = this.edits.get(editKey(entry))
      expect(entry.action).toEqual(action)
      if (action.type !== 'paint' || this.applied.has(editKey(entry))) continue
      expect(sizeOf(plainFold(first, stored.slice(0, at))), 'The maze under an edit').toBe(size)
    }
  }

  /** No two screens showed different outcomes, and no counted vote is missing from one. */
  expectQuestionsKept() {
    for (const { voters, tallies, answers } of this.questions.values()) {
      expect([[...tallies].slice(1), [...answers].slice(1)], 'Other outcomes').toEqual([[], []])
      for (const shown of tallies) {
        const total = JSON.parse(shown).reduce((sum, { votes }) => sum + votes, 0)
        expect(total, 'Votes').toBeGreaterThanOrEqual(voters.size)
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
