import { batch, signal } from '@preact/signals-core'
import { type PackedMaze, packMaze } from '../document/change.ts'
import { type Edit, type EditName, editKey, subjectOf } from '../document/edit.ts'
import { isSavedIn } from '../document/replica.ts'
import { needsItsShape, replacesMaze } from '../document/reshaping.ts'
import type { Welcome } from '../protocol/messages.ts'
import { mayEdit, reasonNotToEdit } from '../protocol/rules.ts'
import { randomId } from '../random-id.ts'
import type { SharedMaze } from './shared-maze.ts'

export type DraftReason =
  /** The server would not take the edits. */
  | 'frozen'
  | 'forbidden'
  | 'full'
  | 'invalid'
  /** The server has gone back to a state from before edits that it had saved. */
  | 'restored'
  /** Someone replaced or resized the maze while the edits waited. */
  | 'reshaped'
  /** The edits waited, and they replace the maze. */
  | 'replaces'

/** Edits that are kept out of the room until their author applies or discards them. Browsers store it. */
export interface Draft {
  readonly id: string
  readonly reason: DraftReason
  /** The maze as its author last saw it. */
  readonly maze: PackedMaze
  readonly edits: readonly Edit[]
  /** It holds one stroke, which the news cut short. That is offered, and not asked about. */
  readonly isQuiet?: boolean
}

/** Says why edits were taken off the maze, or a stroke was ended. */
export interface EditRefusal {
  readonly reason: DraftReason | 'too-old'
  /** Null for an undo that is too old, and for a stroke of which nothing was left to save. */
  readonly draft: Draft | null
  /** With `too-old`, the one step that was refused. */
  readonly step?: Edit['action']['type']
}

const INTERRUPTIONS = ['frozen', 'forbidden', 'reshaped'] as const
/** What can cut a stroke short. */
export type Interruption = (typeof INTERRUPTIONS)[number]

export function isInterruption(reason: string): reason is Interruption {
  return INTERRUPTIONS.some((one) => one === reason)
}

/** Edits are dated in whole seconds, so this is between two and three. */
const JUST_MADE_SECONDS = 3

/** Decides when unsaved edits become a draft, and holds the drafts. */
export class Drafts {
  /** The oldest comes first. */
  readonly all = signal<readonly Draft[]>([])
  /** The ids of all drafts ever held. Storage may still return one that has been discarded. */
  private readonly seenIds = new Set<string>()
  /** Whether the unsaved edits have waited for longer than a round trip. */
  private haveEditsWaited = false
  /** Whether the page has been without news of the room since the last welcome. */
  private wasAbsent = false
  /** Whether the server has sent edits back because the page had missed others'. */
  private wasBehind = false
  /** The edits that were made meanwhile, or taken over from other sessions. */
  private madeWhileAbsent: Edit[] = []
  private objection: { readonly reason: DraftReason; readonly edit?: EditName } | null = null

  /** The server is reachable, but the unsaved edits have to wait. */
  noteDelay(): void {
    this.haveEditsWaited = true
  }

  /** The page hears nothing of the room from now until the next welcome. */
  noteAbsence(): void {
    this.haveEditsWaited = true
    this.wasAbsent = true
  }

  /** The news that the page had missed comes first, so the welcome will not show that it had. */
  noteBehind(): void {
    this.haveEditsWaited = true
    this.wasBehind = true
  }

  noteMade(edits: readonly Edit[]): void {
    if (this.wasAbsent) for (const edit of edits) this.madeWhileAbsent.push(edit)
  }

  /** The server has refused a push. Only the next welcome says which edits it had saved before. */
  noteObjection(reason: DraftReason, edit?: EditName): void {
    this.objection = { reason, edit }
  }

  noteAllSaved(): void {
    this.haveEditsWaited = false
  }

  /** Sets the unsaved edits aside if the welcome shows that they must not be sent unasked. */
  review(shared: SharedMaze, welcome: Welcome): EditRefusal | null {
    this.withdrawSaved(shared, welcome)
    const edits = shared.unsaved.filter((edit) => !isSavedIn(welcome, edit))
    const reason = this.reasonToSetAside(shared, welcome, edits)
    this.wasAbsent = false
    this.wasBehind = false
    this.madeWhileAbsent = []
    this.objection = null
    return reason && this.setAside(shared, reason, edits)
  }

  /** Puts a draft's edits back among the unsaved ones, after any that must come before them. */
  apply(shared: SharedMaze, draft: Draft): void {
    if (draft.reason === 'restored') shared.edit({ type: 'replace', maze: draft.maze })
    else {
      for (let first = this.before(draft.edits); first; first = this.before(draft.edits)) {
        this.remove(first)
        this.apply(shared, first)
      }
      shared.resume(draft.edits)
    }
    this.noteDelay()
    this.remove(draft)
  }

  /** Takes the unsaved edits off the maze. `maze` is the one that they were drawn on. */
  setAside(
    shared: SharedMaze,
    reason: DraftReason,
    edits = [...shared.unsaved],
    maze = packMaze(shared.maze.peek()),
  ): EditRefusal {
    const isQuiet = isInterruption(reason) && !this.haveEditsWaited && isFreshStroke(edits)
    const draft = { id: randomId(10), reason, maze, edits, isQuiet }
    batch(() => {
      if (!this.contains(edits)) this.add(draft)
      shared.dropUnsaved()
    })
    return { reason, draft }
  }

  /** Ignores a draft that it has held before. */
  add(draft: Draft): void {
    if (this.seenIds.has(draft.id)) return
    this.seenIds.add(draft.id)
    this.all.value = [...this.all.peek(), draft]
  }

  remove(draft: Draft): void {
    this.all.value = this.all.peek().filter((other) => other !== draft)
  }

  /** A draft's edits may have been on their way, or another tab may have sent them. */
  private withdrawSaved(shared: SharedMaze, welcome: Welcome): void {
    for (const draft of this.resumable) {
      if (!draft.edits.every((edit) => isSavedIn(welcome, edit))) continue
      shared.noteSavedAfterAll(draft.edits)
      this.remove(draft)
    }
  }

  /**
   * A draft with earlier edits of one of the same tabs. Another tab can make one while they are
   * offline. The server counts all of a tab's edits before its last as saved, so none may overtake.
   */
  private before(edits: readonly Edit[]): Draft | undefined {
    const firsts = new Map([...edits].reverse().map(({ tab, n }) => [tab, n]))
    const isEarlier = ({ tab, n }: Edit): boolean => n < (firsts.get(tab) ?? 0)
    return this.resumable.find((draft) => draft.edits.some(isEarlier))
  }

  /** The drafts that are applied by sending their edits. */
  private get resumable(): readonly Draft[] {
    return this.all.peek().filter(({ reason }) => reason !== 'restored')
  }

  private reasonToSetAside(
    { replica }: SharedMaze,
    welcome: Welcome,
    edits: readonly Edit[],
  ): DraftReason | null {
    if (welcome.lost) return 'restored'
    if (edits.length === 0) return null
    if (!mayEdit(welcome.rules, welcome.role, welcome.author))
      return reasonNotToEdit(welcome.rules, welcome.role)
    const overtaken = this.before(edits)
    if (overtaken) return overtaken.reason
    const keys = new Set(edits.map(editKey))
    const isWaiting = (edit: EditName): boolean => keys.has(editKey(edit))
    if (replacesMaze(edits)) {
      const coversUnseen = this.wasBehind || (this.wasAbsent && welcome.clock > replica.savedClock)
      if (coversUnseen || replacesMaze(this.madeWhileAbsent.filter(isWaiting))) return 'replaces'
    }
    if (edits.some(needsItsShape) && replica.shapeUnder(edits[0]) !== welcome.shape)
      return 'reshaped'
    const { objection } = this
    return objection && (!objection.edit || isWaiting(objection.edit)) ? objection.reason : null
  }

  /** Another tab that held the same edits may have set them aside first. */
  private contains(edits: readonly Edit[]): boolean {
    const drafted = new Set(this.all.peek().flatMap((draft) => draft.edits.map(editKey)))
    return edits.length > 0 && edits.every((edit) => drafted.has(editKey(edit)))
  }
}

function isFreshStroke(edits: readonly Edit[]): boolean {
  const [first] = edits
  const isOfFirst = (edit: Edit): boolean =>
    edit.tab === first.tab && subjectOf(edit) === subjectOf(first)
  const isFresh = Date.now() / 1000 - first.time < JUST_MADE_SECONDS
  return isFresh && edits.every(isOfFirst) && !replacesMaze(edits)
}
