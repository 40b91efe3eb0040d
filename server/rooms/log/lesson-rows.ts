import { decodeAny, encodeAny } from 'lib0/buffer'
import type { Membership } from '../../../common/protocol/groups.ts'
import type {
  Moves,
  Presentation,
  RaceResults,
  RaceWalk,
  Vote,
} from '../../../common/protocol/lesson.ts'
import type { Access, LessonRow, Store } from '../../storage/store.ts'

export interface StoredPresentation extends Omit<Presentation, 'question'> {
  readonly question: { readonly id: string; readonly isRevealed: boolean } | null
  /** The tab that last steered it. */
  readonly steerer?: string
}

/** What each kind of row holds. Databases and backups keep these, so a field may only be added. */
interface Values {
  presentation: StoredPresentation
  /** The maze of the question that the row is named for, from `encodeMaze`. */
  maze: Uint8Array
  /** Named for its author, as are a walk and a membership. */
  vote: Vote
  walk: RaceWalk & Moves
  membership: Membership
  results: RaceResults
  /** Named for a kind, whose earlier rows have been deleted. It tells the other servers so. */
  cleared: null
}
type Kind = keyof Values

interface Held {
  readonly value: unknown
  isSaved: boolean
}

/**
 * A room's lesson in small rows, so that one vote or one step writes one, and another server
 * reads only that. Values are never changed in place.
 */
export class LessonRows {
  /** The highest serial that is stored. */
  serial = 0
  /** Rises with every change in memory. */
  changes = 0
  private readonly kinds = new Map<string, Map<string, Held>>()
  private isSaved = true

  constructor(
    private readonly room: string,
    private readonly store: Store,
  ) {}

  get<K extends Kind>(kind: K, name = ''): Values[K] | undefined {
    return this.ofKind(kind).get(name)?.value as Values[K] | undefined
  }

  all<K extends Kind>(kind: K): [name: string, value: Values[K]][] {
    return [...this.ofKind(kind)].map(([name, { value }]) => [name, value as Values[K]])
  }

  count(kind: Kind): number {
    return this.ofKind(kind).size
  }

  set<K extends Kind>(kind: K, value: Values[K], name = ''): void {
    this.ofKind(kind).set(name, { value, isSaved: false })
    this.changes++
    this.isSaved = false
  }

  clear(...kinds: readonly Kind[]): void {
    for (const kind of kinds.filter((one) => this.count(one) > 0)) {
      this.kinds.delete(kind)
      this.set('cleared', null, kind)
    }
  }

  /** Takes over what has been stored since it last read or saved. */
  async catchUp(): Promise<void> {
    const rows = await this.store.readLessonRows(this.room, this.serial)
    for (const { kind, name } of rows) if (kind === 'cleared') this.kinds.delete(name)
    for (const { kind, name, serial, bytes } of rows) {
      this.ofKind(kind).set(name, { value: decodeAny(bytes), isSaved: true })
      this.serial = Math.max(this.serial, serial)
    }
    this.changes++
  }

  /** Stores all changes at once, together with a new access if there is one. */
  async save(access?: Access): Promise<void> {
    if (this.isSaved) return access && this.store.saveAccess(this.room, access)
    const serial = ++this.serial
    const rows: LessonRow[] = []
    for (const [kind, named] of this.kinds) {
      for (const [name, held] of named) {
        if (held.isSaved) continue
        held.isSaved = true
        rows.push({ kind, name, serial, bytes: encodeAny(held.value) })
      }
    }
    const cleared = rows.filter(({ kind }) => kind === 'cleared').map(({ name }) => name)
    await this.store.saveLesson(this.room, { cleared, rows, access })
    this.isSaved = true
  }

  private ofKind(kind: string): Map<string, Held> {
    const named = this.kinds.get(kind) ?? new Map<string, Held>()
    this.kinds.set(kind, named)
    return named
  }
}
