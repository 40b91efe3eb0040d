import type { PackedMaze } from '../../common/document/change.ts'
import { until } from '../../common/session/until.ts'
import type { Command } from './dispatch.ts'
import type { Editor } from './editor.ts'

// What more than one kind of input, or more than one feature, asks of the editor.

export function undo(editor: Editor): void {
  if (!editor.toolbox.cancel()) stepHistory(editor, 'undo', editor.shared.undoDisturbsOthers)
}

export function redo(editor: Editor): void {
  editor.toolbox.cancel()
  stepHistory(editor, 'redo', editor.shared.redoDisturbsOthers)
}

function stepHistory(editor: Editor, step: 'undo' | 'redo', disturbsOthers: boolean): void {
  const { dispatch, selection, shared, notices } = editor
  const take: Command = (writer) => {
    selection.choose(null)
    notices.outdateLastEdit()
    writer[step]()
    if (shared.isReachingBack) void explainIfOffline(editor)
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

/** A connection that has gone silent counts as offline only after some seconds. */
async function explainIfOffline({ session, shared, notices, lifetime }: Editor): Promise<void> {
  const step = shared.unsaved[shared.unsaved.length - 1]
  const { state } = session.connection
  await until(() => state.value === 'offline' || !shared.isUnsaved(step), lifetime.signal)
  if (state.peek() === 'offline' && shared.isUnsaved(step))
    notices.hint(
      'That step is further back than this page keeps. It will show once you are online.',
    )
}

/** Replaces the whole maze as one edit, and returns whether it did. With no title, the room's stays. */
export function replaceMaze(editor: Editor, maze: PackedMaze): boolean {
  const title = maze.title || editor.shared.maze.peek().title
  return editor.edit({ type: 'replace', maze: { ...maze, title } })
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
