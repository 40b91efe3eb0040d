import { MazeDocument } from '../../../common/document/document.ts'
import { Ledger } from '../../../common/document/ledger.ts'
import type { StoredRoom } from '../../storage/store.ts'
import type { RoomServices } from '../services.ts'
import type { Archive } from './archive.ts'
import { Founder } from './founder.ts'
import { Marks } from './tab-counters.ts'

/** The epoch that is being written. */
export interface OpenEpoch {
  readonly id: string
  readonly document: MazeDocument
  readonly ledger: Ledger
  readonly marks: Marks
  readonly founder: Founder
  readonly baseCells: number
  /** The earliest epoch that the next base has to be replayed from. */
  reach: number
  bytes: number
  /** The number of stored updates. */
  seq: number
  /** Kept until the next commit: a class that is given the link asks for it all at once. */
  encoded: Uint8Array | null
}

export async function openEpoch(
  room: string,
  { epochId, updates }: Pick<StoredRoom, 'epochId' | 'updates'>,
  archive: Archive,
  services: RoomServices,
): Promise<OpenEpoch> {
  const document = new MazeDocument()
  const entries = document.merge(updates)
  const base = document.readBase()
  const ledger = new Ledger(base, entries)
  // Versions that were named before this load must stay as they are.
  ledger.seal()
  let reach = archive.length
  for (const entry of entries) {
    if (ledger.mayReachBack(entry)) reach = Math.min(reach, await archive.reachOf(entry))
  }
  return {
    id: epochId,
    document,
    ledger,
    marks: new Marks(room, services.store),
    founder: new Founder(document, services),
    baseCells: base.maze.width * base.maze.height,
    reach,
    bytes: updates.reduce((total, update) => total + update.length, 0),
    seq: updates.length,
    encoded: null,
  }
}
