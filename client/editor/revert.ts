import { equalityDeep } from 'lib0/function'
import { applyChange } from '../../common/document/apply.ts'
import { type Edit, editKey, isChange, isSwitch } from '../../common/document/edit.ts'
import { type RevertReach, revertReach } from '../../common/document/revert-reach.ts'
import { copyMaze, type Maze } from '../../common/maze/maze.ts'
import { until } from '../../common/session/until.ts'
import type { Editor } from './editor.ts'
import { type Named, offerToRemoveVersions } from './host-commands.ts'
import type { Notice } from './notices.ts'

/** For the host: takes back all that one author has drawn, and says what came of that. */
export async function revertAuthor(editor: Editor, person: Named): Promise<void> {
  const { session, shared, notices } = editor
  const { author, name } = person
  const reach = revertReach(shared.replica.snapshot().update, author)
  // The reach is that of the saved document, so it is sure only while nothing else waits.
  const isFutile = reach === 'nothing' && session.saveState.peek() === 'saved'
  const watch = new RevertWatch(editor)
  const wasAllowed = editor.dispatch((writer) => isFutile || writer.revert(author))
  const outcome = await watch.outcome(`Reverting what ${name} drew…`)
  if (!wasAllowed || outcome === 'withdrawn') return
  notices.show(outcome === 'changed' ? doneNotice(name, reach) : unchangedNotice(name, reach))
  // A question would cover the explanation.
  if (outcome === 'changed' || reach === 'all') await offerToRemoveVersions(editor, person)
}

const RESTORED_WORK =
  'A restored version or an opened file counts as the work of whoever brought it. To remove what it holds of theirs, restore an earlier moment under History.'

function doneNotice(name: string, reach: RevertReach): Notice {
  if (reach === 'all')
    return { kind: 'hint', text: `Reverted all that ${name} drew. Undo brings it back.` }
  return {
    kind: 'warning',
    text: `Reverted the edits of ${name}. Undo brings them back.`,
    details: [`Some of their drawing may remain. ${RESTORED_WORK}`],
    isAboutLastEdit: true,
  }
}

function unchangedNotice(name: string, reach: RevertReach): Notice {
  const why =
    reach === 'all'
      ? `${name} drew nothing, or it has all been undone, reverted or drawn over.`
      : `If you still see what ${name} drew, it came back with a version or a file. ${RESTORED_WORK}`
  return { kind: 'warning', text: 'Nothing was reverted.', details: [why], isAboutLastEdit: true }
}

/** `withdrawn`: it was undone or refused, or the editor has gone. Whatever did that has said so. */
type Outcome = 'changed' | 'unchanged' | 'withdrawn'

/**
 * Finds out what a revert does. That is known only after the server has taken it: it may be refused,
 * and what it does to archived edits comes with a new epoch. Make it just before the revert.
 */
class RevertWatch {
  private revert: Edit | undefined
  /** The maze as it would be without the revert. Others go on drawing meanwhile. */
  private unreverted: Maze
  private isWithdrawn = false
  private readonly stops: (() => void)[]

  constructor(private readonly editor: Editor) {
    const { session, shared } = editor
    this.unreverted = copyMaze(shared.maze.peek())
    this.stops = [
      shared.effects.listen(({ entries }) => {
        for (const { action } of entries)
          if (isChange(action)) this.unreverted = applyChange(this.unreverted, action).after
      }),
      shared.ownEdits.listen((edit) => this.noteOwn(edit)),
      session.editsRefused.listen(({ draft, step }) => {
        const isInDraft = draft?.edits.some(
          (edit) => this.revert && editKey(edit) === editKey(this.revert),
        )
        this.isWithdrawn ||= Boolean(isInDraft) || (step === 'revert' && !this.isWaiting())
      }),
    ]
  }

  /** Shows `progress` while it waits. */
  async outcome(progress: string): Promise<Outcome> {
    const { shared, notices, lifetime } = this.editor
    if (this.revert) await notices.whileWaiting(progress, this.untilSettled())
    for (const stop of this.stops) stop()
    if (this.isWithdrawn || lifetime.signal.aborted) return 'withdrawn'
    return isSameMaze(this.unreverted, shared.maze.peek()) ? 'unchanged' : 'changed'
  }

  private async untilSettled(): Promise<void> {
    const { session, lifetime } = this.editor
    const untilLive = (): Promise<void> =>
      until(() => session.connection.state.value === 'live', lifetime.signal)
    await until(() => !this.isWaiting(), lifetime.signal)
    // The server answers a request only after it has begun any epoch that the revert calls for.
    await untilLive()
    await session.request('settle', null).catch(() => {})
    await untilLive()
  }

  private isWaiting(): boolean {
    return this.revert !== undefined && this.editor.shared.isUnsaved(this.revert)
  }

  private noteOwn(edit: Edit): void {
    const { action } = edit
    if (action.type === 'revert') this.revert ??= edit
    if (isSwitch(action) && action.gesture === this.revert?.gesture)
      this.isWithdrawn = action.type === 'undo'
  }
}

function isSameMaze({ cells: a, ...restOfA }: Maze, { cells: b, ...restOfB }: Maze): boolean {
  return equalityDeep(restOfA, restOfB) && a.every((cell, index) => cell === b[index])
}
