import { MazeDocument } from '../../common/document/document.ts'
import { newEpochId } from '../rooms/journal.ts'
import type { RoomRecord } from '../storage/records.ts'

interface OpenEpoch {
  readonly id: string
  readonly updates: Uint8Array[]
}

/**
 * Gives each room's current epoch a fresh id, so that no page or server mistakes the restored room
 * for the one that it has. The old id gets an ending, by which a page learns whether it is ahead.
 */
export async function* renewEpochs(records: AsyncIterable<RoomRecord>): AsyncGenerator<RoomRecord> {
  let open: OpenEpoch | null = null
  for await (const record of records) {
    if (record.type === 'room' && open) {
      yield* endingOf(open)
      open = null
    }
    if (record.type === 'update') open?.updates.push(record.bytes)
    if (record.type === 'epoch' && record.moments === null) {
      open = { id: record.id, updates: [] }
      yield { ...record, id: newEpochId() }
    } else {
      yield record
    }
  }
  if (open) yield* endingOf(open)
}

function endingOf({ id, updates }: OpenEpoch): RoomRecord[] {
  const document = new MazeDocument()
  try {
    document.merge(updates)
  } catch {
    // A room that was damaged before the backup must not keep the others from coming back.
    return []
  }
  return [{ type: 'ending', id, vector: document.stateVector() }]
}
