import type { Signal } from '@preact/signals'
import { TriangleAlert } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { replacesMaze } from '../../../common/document/reshaping.ts'
import { describeFrame } from '../../../common/maze/frame.ts'
import type { Draft, DraftReason } from '../../../common/session/drafts.ts'
import type { Session } from '../../../common/session/session.ts'
import { useEditor } from '../../editor/components/context.tsx'
import type { OfflineCopy } from '../../storage/offline-copy.ts'
import { Button, IconButton } from '../../widgets/button.tsx'
import { Dialog } from '../../widgets/dialog.tsx'
import { KeptDraft } from './kept-maze.tsx'

interface Wording {
  readonly title: string
  readonly text: string
  /** The label of the button that sends the draft to the room after all. */
  readonly apply?: string
}

const WORDINGS: Readonly<Record<DraftReason, Wording>> = {
  frozen: {
    title: 'Your edits were not saved',
    text: 'The host froze the room, or began a race, before they arrived.',
    apply: 'Apply my edits',
  },
  forbidden: {
    title: 'Your edits were not saved',
    text: 'You could no longer draw in this room when they arrived.',
    apply: 'Apply my edits',
  },
  full: {
    title: 'Your edits were not saved',
    text: 'This room, or the server, has used up its storage.',
    apply: 'Try again',
  },
  invalid: {
    title: 'Your edits were not saved',
    text: 'The server did not accept one of them.',
  },
  restored: {
    title: 'The room has gone back in time',
    text: 'The server has lost edits that it had saved, most likely because it was restored from a backup. This browser still has the later maze.',
    apply: 'Put this maze back in the room',
  },
  reshaped: {
    title: 'The maze changed before your edits arrived',
    text: 'It was replaced or resized, so your edits may no longer fit it.',
    apply: 'Apply my edits anyway',
  },
  replaces: {
    title: 'Replace the maze for everyone?',
    text: 'You replaced the whole maze while you were out of touch with the room. That covers whatever others have drawn meanwhile.',
    apply: 'Replace the maze',
  },
}

export interface DraftsProps {
  readonly session: Session
  readonly copy: OfflineCopy
  /** The drafts that there were when the user last put off deciding. */
  readonly postponed: Signal<readonly Draft[]>
  /** Whether the user has asked to see them since. */
  readonly isReopened: Signal<boolean>
}

/** Asks about one draft at a time, the oldest first. Closing it decides nothing. */
export function DraftDialog(props: DraftsProps): JSX.Element | null {
  // It would take the keys from a race or a vote, and no draft could be applied there.
  const mustWait = useEditor().mode.value.refusal && !props.isReopened.value
  const isDue = (each: Draft): boolean =>
    !props.postponed.value.includes(each) && (!each.isQuiet || props.isReopened.value)
  const draft = props.session.drafts.value.find(isDue)
  return draft && !mustWait ? <DraftQuestion key={draft.id} {...props} draft={draft} /> : null
}

function DraftQuestion(props: DraftsProps & { draft: Draft }): JSX.Element {
  const { session, copy, postponed, isReopened, draft } = props
  const { canEdit, mode, shared, notices, dispatch } = useEditor()
  useLayoutEffect(() => notices.outdateLastEdit(), [notices])
  const { title, text, ...wording } = WORDINGS[draft.reason]
  const maze = shared.maze.value
  const isReshaped = draft.reason === 'reshaped' && !replacesMaze(draft.edits)
  const isOtherGrid = isReshaped && maze.grid !== (draft.maze.grid ?? 'square')
  const isSmaller = isReshaped && (maze.width < draft.maze.width || maze.height < draft.maze.height)
  const apply = isOtherGrid ? undefined : wording.apply
  const postpone = (): void => {
    postponed.value = session.drafts.peek()
    isReopened.value = false
  }
  return (
    <Dialog title={title} onClose={postpone}>
      <p>{text}</p>
      {(draft.reason === 'frozen' || draft.reason === 'forbidden') && !canEdit.value && (
        <p>You can apply them once you may draw again.</p>
      )}
      {isOtherGrid && (
        <p>It now has another grid, {describeFrame(maze)}, where they have no place.</p>
      )}
      {isSmaller && !isOtherGrid && (
        <p>It is now only {describeFrame(maze)}. What you drew outside that would not show.</p>
      )}
      {apply && mode.value.refusal && <p>{mode.value.refusal}</p>}
      <KeptDraft session={session} copy={copy} draft={draft}>
        {apply && canEdit.value && (
          <Button class="primary" onClick={() => dispatch(() => session.applyDraft(draft))}>
            {apply}
          </Button>
        )}
      </KeptDraft>
    </Dialog>
  )
}

/** The way back to drafts that were put off. */
export function DraftReminder({ session, postponed, isReopened }: DraftsProps): JSX.Element | null {
  if (session.drafts.value.length === 0) return null
  const reopen = (): void => {
    postponed.value = []
    isReopened.value = true
  }
  return (
    <IconButton
      Icon={TriangleAlert}
      class="draft-reminder"
      label="Review your unsaved maze"
      onClick={reopen}
    />
  )
}
