import { createDecoder, readVarUint } from 'lib0/decoding'
import * as Y from 'yjs'
import { addWeight, NO_WEIGHT, outweighs, PUSH_LIMIT, type Weight } from './budget.ts'
import { decodeEdit } from './document.ts'
import type { ClockedEdit } from './edit.ts'
import { hasValidCells, parseEditShape } from './edit-schema.ts'

export interface Push {
  /** How many edits the sender's lane held before these. */
  readonly after: number
  readonly edits: readonly ClockedEdit[]
}

/** A lane begins with the array itself and its author, which take a Yjs clock each. */
const HEADER = [Y.ContentType, Y.ContentAny]

/** Checking up to this much takes a few milliseconds. */
const LIGHT: Weight = { edits: Infinity, bytes: 64_000, cells: 1_000_000 }

/**
 * Reads an untrusted update. Null unless it is nothing but a gap-free append of valid edits to `lane`.
 *
 * The update itself is never applied: `Y.applyUpdate` can throw half-way, keeps an update with a gap for ever and
 * obeys deletions of other people's edits. The server appends the edits that it read here to the
 * same lane instead, which gives them the same Yjs ids.
 */
export function readPush(update: Uint8Array, lane: number): Push | null {
  return withValidCells(decodePush(update, lane))
}

/** `readPush`, unless that would take long enough to delay other rooms. */
export function readLightPush(update: Uint8Array, lane: number): Push | null | 'heavy' {
  if (update.length > LIGHT.bytes) return 'heavy'
  const push = decodePush(update, lane)
  // Only a replace is unpacked in order to be checked.
  const replaces = push?.edits.filter(({ action }) => action.type === 'replace') ?? []
  return outweighs(weightOf(replaces), LIGHT) ? 'heavy' : withValidCells(push)
}

export function weightOf(edits: readonly ClockedEdit[]): Weight {
  return edits.reduce((total, { action }) => addWeight(total, action), NO_WEIGHT)
}

function withValidCells(push: Push | null): Push | null {
  return push?.edits.every(({ action }) => hasValidCells(action)) ? push : null
}

function decodePush(update: Uint8Array, lane: number): Push | null {
  try {
    if (!isShort(update)) return null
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
      const edit = parseEditShape(decodeEdit(struct.content.content))
      if (!edit) return null
      edits.push(edit)
    }
    const fits = edits.length === 1 || (edits.length > 1 && !outweighs(weightOf(edits), PUSH_LIMIT))
    return fits ? { after: Math.max(0, first - HEADER.length), edits } : null
  } catch {
    return null
  }
}

/** An update opens with its number of clients and the first one's number of structs. */
function isShort(update: Uint8Array): boolean {
  const decoder = createDecoder(update)
  return readVarUint(decoder) === 1 && readVarUint(decoder) <= PUSH_LIMIT.edits + HEADER.length
}
