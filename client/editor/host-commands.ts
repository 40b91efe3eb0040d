import type { Author, HostCommand } from '../../common/protocol/requests.ts'
import { counted } from '../../common/words.ts'
import type { Editor } from './editor.ts'

// The host's commands that more than one feature offers.

export type Named = Pick<Author, 'author' | 'name'>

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
      title: `Remove ${counted(theirs.length, 'version')} that ${name} named?`,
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
  return editor.notices.attemptAtServer(verb, () => editor.session.request('host', command))
}
