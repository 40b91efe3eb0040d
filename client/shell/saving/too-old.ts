import type { EditRefusal } from '../../../common/session/drafts.ts'
import type { Notice } from '../../editor/notices.ts'

/** For an undo, redo or revert that would make the server replay more history than it allows. */
export function tooOldNotice(step: EditRefusal['step']): Notice {
  const refusal =
    step === 'revert'
      ? 'Their drawing was not reverted'
      : `That step was not ${step === 'redo' ? 'redone' : 'undone'}`
  return {
    kind: 'warning',
    text: `${refusal}: too much has changed since.`,
    details: ['Nothing else is affected. History can restore any earlier maze.'],
  }
}
