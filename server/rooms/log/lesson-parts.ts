import { decodeAny, encodeAny } from 'lib0/buffer'
import type {
  Moves,
  Presentation,
  RaceResults,
  RaceWalk,
  Vote,
} from '../../../common/protocol/lesson.ts'
import type { LessonPart, Store } from '../../storage/store.ts'

export interface StoredPresentation extends Omit<Presentation, 'question'> {
  readonly question: { readonly id: string; readonly isRevealed: boolean } | null
}

/** What each kind of part holds. Databases and backups keep these, so a field may only be added. */
interface Values {
  presentation: StoredPresentation
  /** The maze of the question that the part is named for, from `encodeMaze`. */
  maze: Uint8Array
  /** Named for its author, as is a walk. */
  vote: Vote
  walk: RaceWalk & Moves
  results: RaceResults
}
type Kind = keyof Values

interface Held {
  readonly value: unknown
  /** Null until it is saved. */
  serial: number | null
}

/**
 * A room's lesson in small parts, so that one vote or one step writes one row, and another server
 * reads only that. Values are never changed in place.
 */
export class LessonParts {
  /** The highest serial that is stored. */
  serial = 0
  /** Rises with every change in memory. */
  changes = 0
  private readonly kinds = new Map<string, Map<string, Held>>()
  private readonly cleared = new Set<Kind>()
  private savedChanges = 0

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
    this.ofKind(kind).set(name, { value, serial: null })
    this.changes++
  }

  clear(...kinds: readonly Kind[]): void {
    for (const kind of kinds.filter((one) => this.count(one) > 0)) {
      this.kinds.delete(kind)
      this.cleared.add(kind)
      this.changes++
    }
  }

  async readAll(): Promise<void> {
    const parts = await this.store.readLessonParts(this.room, 0)
    this.kinds.clear()
    this.merge(parts)
  }

  /** Takes over what other servers have saved. It cannot tell what they have deleted. */
  async readNewer(): Promise<void> {
    this.merge(await this.store.readLessonParts(this.room, this.serial))
  }

  async save(): Promise<void> {
    if (this.savedChanges === this.changes) return
    const serial = this.serial + 1
    const parts: LessonPart[] = []
    for (const [kind, named] of this.kinds) {
      for (const [name, held] of named) {
        if (held.serial !== null) continue
        held.serial = serial
        parts.push({ kind, name, serial, bytes: encodeAny(held.value) })
      }
    }
    if (parts.length > 0) await this.store.saveLessonParts(this.room, parts)
    for (const kind of this.cleared) await this.store.deleteLessonParts(this.room, kind, serial)
    this.cleared.clear()
    this.noteInStep()
  }

  private merge(parts: readonly LessonPart[]): void {
    for (const { kind, name, serial, bytes } of parts)
      this.ofKind(kind).set(name, { value: decodeAny(bytes), serial })
    this.changes++
    this.noteInStep()
  }

  private noteInStep(): void {
    const all = [...this.kinds.values()].flatMap((named) => [...named.values()])
    this.serial = all.reduce((highest, { serial }) => Math.max(highest, serial ?? 0), 0)
    this.savedChanges = this.changes
  }

  private ofKind(kind: string): Map<string, Held> {
    const named = this.kinds.get(kind) ?? new Map<string, Held>()
    this.kinds.set(kind, named)
    return named
  }
}
