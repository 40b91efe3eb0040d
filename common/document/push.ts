import * as Y from 'yjs'
import { decodeEdit } from './document.ts'
import type { ClockedEdit } from './edit.ts'
import { parseEdit } from './edit-schema.ts'

export interface Push {
  /** How many edits the sender's lane held before these. */
  readonly after: number
  readonly edits: readonly ClockedEdit[]
}

/** A lane begins with the array itself and its author, which take a Yjs clock each. */
const HEADER = [Y.ContentType, Y.ContentAny]

/**
 * Reads an untrusted update. Null unless it is nothing but a gap-free append of valid edits to `lane`.
 *
 * The update itself is never applied: `Y.applyUpdate` can throw half-way, parks gaps for ever and
 * obeys deletions of other people's edits. The server appends the edits that it read here to the
 * same lane instead, which gives them the same Yjs ids.
 */
export function readPush(update: Uint8Array, lane: number): Push | null {
  try {
    const { structs, ds } = Y.decodeUpdate(update)
    if (ds.clients.size > 0) return null
    const first = structs[0].id.clock
    const edits: ClockedEdit[] = []
    for (const [offset, struct] of structs.entries()) {
      const clock = first + offset
      if (!(struct instanceof Y.Item) || struct.length !== 1) return null
      if (struct.id.client !== lane || struct.id.clock !== clock) return null
      if (!(struct.content instanceof (HEADER[clock] ?? Y.ContentBinary))) return null
      if (!(struct.content instanceof Y.ContentBinary)) continue
      const edit = parseEdit(decodeEdit(struct.content.content))
      if (!edit) return null
      edits.push(edit)
    }
    return edits.length > 0 ? { after: Math.max(0, first - HEADER.length), edits } : null
  } catch {
    return null
  }
}
