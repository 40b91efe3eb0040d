import { type Edit, editKey } from '../document/edit.ts'
import { MazeError } from '../maze/error.ts'
import type { EditRefusal } from '../session/drafts.ts'
import type { Joined } from '../session/script.ts'

export const REFUSED_EDIT: Readonly<Record<EditRefusal['reason'], string>> = {
  frozen: 'The host has frozen the room, or a race is on.',
  forbidden: 'This link can only view the room.',
  full: 'The room or the server has no space left.',
  invalid: 'The server refused the edit as invalid.',
  restored: 'The server has gone back to an earlier state of the room.',
  reshaped: 'Someone replaced or resized the maze first.',
  replaces: 'The edit waited for a connection, and would replace what others may have drawn.',
  'too-old': 'That step is further back than the server keeps.',
}

interface Waiting {
  readonly edit: Edit
  resolve(): void
  reject(error: MazeError): void
}

/** Tells of each edit whether it was saved. What a page would keep as a draft is an error here. */
export class Saving {
  /** In the order in which they are saved. */
  private waiting: Waiting[] = []

  constructor(private readonly joined: Joined) {
    joined.session.editsRefused.listen((refusal) => this.onRefusal(refusal))
    joined.session.changes.listen((change) => change === 'unsaved-work' && this.resolveSaved())
  }

  /** Resolves once the edit has been saved. */
  of(edit: Edit): Promise<void> {
    return new Promise((resolve, reject) => this.waiting.push({ edit, resolve, reject }))
  }

  /** Gives up waiting. An edit that was already on its way may be saved all the same. */
  end(cause: string): void {
    this.rejectWhere(() => true, `The edit may not have been saved. ${cause}`)
  }

  private resolveSaved(): void {
    const unsaved = this.waiting.findIndex(({ edit }) => this.joined.shared.isUnsaved(edit))
    const saved = this.waiting.splice(0, unsaved < 0 ? this.waiting.length : unsaved)
    for (const { resolve } of saved) resolve()
  }

  private onRefusal({ reason, draft }: EditRefusal): void {
    const { session, shared } = this.joined
    const drafted = new Set(draft?.edits.map(editKey))
    this.rejectWhere(
      (edit) => (draft ? drafted.has(editKey(edit)) : !shared.isUnsaved(edit)),
      `The edit was not saved. ${REFUSED_EDIT[reason]}`,
    )
    if (draft) session.discardDraft(draft)
  }

  private rejectWhere(isMeant: (edit: Edit) => boolean, message: string): void {
    const all = this.waiting
    this.waiting = []
    for (const one of all) {
      if (isMeant(one.edit)) one.reject(new MazeError(message))
      else this.waiting.push(one)
    }
  }
}
