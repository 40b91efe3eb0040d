import { editKey } from '../../../common/document/edit.ts'
import { MAIN_ROOM_TAB } from '../../../common/protocol/rules.ts'
import type { Editor } from '../../editor/editor.ts'

/** Says who has replaced the maze, if it was somebody else. */
export function announceNewMazes(editor: Editor): void {
  const { shared, session, notices, lifetime } = editor
  let known = shared.replica.shape
  lifetime.add(
    shared.effects.listen(({ entries }) => {
      const { shape } = shared.replica
      if (shape === known) return
      known = shape
      const cause = entries.find((entry) => editKey(entry) === shape)
      if (cause?.action.type !== 'replace' || cause.author === shared.author) return
      // The groups announce a maze that is sent to them.
      if (cause.tab === MAIN_ROOM_TAB) return
      const person = session.people.withAuthor(cause.author)
      notices.mention(`${person ? editor.nameOf(person) : 'Someone'} made a new maze.`)
    }),
  )
}
