import type { PackedMaze } from '../../common/document/change.ts'
import type { Author, HostCommand } from '../../common/protocol/requests.ts'
import { counted } from '../../common/words.ts'
import type { Command } from './command.ts'
import type { Editor } from './editor.ts'

// Commands that more than one kind of input, or more than one feature, gives.

export function undo(editor: Editor): void {
  if (!editor.toolbox.cancel()) stepHistory(editor, 'undo', editor.shared.undoDisturbsOthers)
}

export function redo(editor: Editor): void {
  editor.toolbox.cancel()
  stepHistory(editor, 'redo', editor.shared.redoDisturbsOthers)
}

function stepHistory(editor: Editor, step: 'undo' | 'redo', disturbsOthers: boolean): void {
  const { dispatch, selection, session, shared, notices } = editor
  const take: Command = (writer) => {
    selection.choose(null)
    writer[step]()
    if (session.connection.state.peek() !== 'offline' || !shared.isReachingBack) return
    notices.hint(
      'That step is further back than this page keeps. It will show once you are online.',
    )
  }
  const askFirst = async (): Promise<void> => {
    const verb = step === 'undo' ? 'Undo' : 'Redo'
    const isSure = await notices.ask({
      title: `${verb}, although others have drawn since?`,
      text: 'Another maze or size takes the place of this one, and what they drew lands on that.',
      confirm: verb,
    })
    if (isSure) dispatch(take)
  }
  dispatch(disturbsOthers ? () => void askFirst() : take)
}

/** Replaces the whole maze as one edit, and returns whether it did. With no title, the room's stays. */
export function replaceMaze({ shared, dispatch }: Editor, maze: PackedMaze): boolean {
  const title = maze.title || shared.maze.peek().title
  return dispatch((writer) => writer.edit({ type: 'replace', maze: { ...maze, title } }))
}

export function rename({ dispatch }: Editor, title: string): void {
  dispatch((writer) => writer.edit({ type: 'rename', title }))
}

export type Named = Pick<Author, 'author' | 'name'>

/** For the host: takes back all that one author has drawn. */
export async function revertAuthor(editor: Editor, person: Named): Promise<void> {
  if (!editor.dispatch((writer) => writer.revert(person.author))) return
  editor.notices.hint(`Reverted all that ${person.name} drew. Undo brings it back.`)
  await offerToRemoveVersions(editor, person)
}

/** A version's name is no edit, so it outlasts a revert, and everyone can read it. */
export async function offerToRemoveVersions(
  { session, notices }: Editor,
  { author, name }: Named,
): Promise<void> {
  if (session.connection.state.peek() !== 'live') return
  await notices.attempt(`Could not remove the versions of ${name}.`, async () => {
    const { versions } = await session.request('history', null)
    const theirs = versions.filter((version) => version.author === author)
    if (theirs.length === 0) return
    const isSure = await notices.ask({
      title: `Also remove ${counted(theirs.length, 'version')} that ${name} named?`,
      text: 'The names go for good, and the moments stay on the timeline. Cancel keeps the names.',
      details: theirs.map((version) => version.name),
      confirm: 'Remove the versions',
    })
    if (!isSure) return
    for (const { id } of theirs) await session.request('version', { type: 'remove', id })
  })
}

/**
 * Asks the server to change the room, and resolves with whether it did. The change comes back in a
 * frame, to the host as to everyone else. `verb` continues "Could not".
 */
export function askAsHost(editor: Editor, command: HostCommand, verb: string): Promise<boolean> {
  return editor.notices.attempt(`Could not ${verb}.`, () => editor.session.request('host', command))
}

/** Escape: ends the most immediate thing that is going on. */
export function backOut({ toolbox, mode, layout, notices, selection, viewport }: Editor): void {
  if (toolbox.cancel()) return
  const { leave } = mode.peek()
  if (leave) leave()
  else if (layout.isProjecting.peek()) layout.project(false)
  else if (notices.current.peek()) notices.show(null)
  else if (selection.area.peek()) selection.choose(null)
  else if (viewport.following.peek() !== null) viewport.following.value = null
  else layout.isPanelOpen.value = false
}
