import { MazeError } from '../../common/maze/error.ts'
import { addressOf, noServerAt } from '../../common/protocol/link.ts'
import { printable } from './terminal.ts'

/** The export of the largest maze may wait its turn. */
const ANSWER_MS = 120_000

/** A room's maze as `json`. Unlike joining, this works with a server of any version. */
export async function downloadMaze(link: string): Promise<Uint8Array> {
  const { origin, room, key } = addressOf(link)
  try {
    const response = await fetch(`${origin}/api/rooms/${room}/maze`, {
      headers: { Authorization: `Bearer ${key}` },
      signal: AbortSignal.timeout(ANSWER_MS),
    })
    if (response.ok) return new Uint8Array(await response.arrayBuffer())
    const { error } = await response.json()
    throw new MazeError(`Cannot read the room: ${printable(error)}`)
  } catch (error) {
    throw error instanceof MazeError ? error : noServerAt(origin)
  }
}
