import { isLoopback } from '../../common/loopback.ts'
import { MazeError } from '../../common/maze/error.ts'
import { type Keys, type KnownKeys, ROLES, roomLink } from '../../common/protocol/rules.ts'
import { rememberRoom, unlistRoom } from './recent.ts'

/** The link for the address bar. People share by copying that, so it never holds the host key. */
export function everydayLink(room: string, keys: KnownKeys): string {
  return roomLink(location.origin, room, keys.edit ?? keys.view)
}

/**
 * Makes a room, which holds the sample maze unless a file is given, and returns a link that opens it
 * as its host in this browser. That is the host link only if the browser cannot store the keys: an
 * address is seen on a projector, and stays in the browser's history.
 */
export async function createRoom(file?: Blob): Promise<string> {
  const response = await fetch('/api/rooms', { method: 'POST', body: file }).catch(() => {
    throw new MazeError('The server cannot be reached.')
  })
  const answer: { id?: string; links?: Keys; error?: string } = await response
    .json()
    .catch(() => ({}))
  if (!answer.id || !answer.links)
    throw new MazeError(answer.error ?? `The server answered ${response.status}.`)
  // Behind a proxy, the server may not know the origin that this page was opened on.
  const { id, links } = answer
  const [host, edit, view] = ROLES.map((role) => new URL(links[role]).hash.slice(1))
  const isStored = rememberRoom(id, '', { host, edit, view })
  if (!file) unlistRoom(id, 'untouched')
  return roomLink(location.origin, id, isStored ? edit : host)
}

/** Where others can reach this server, the likeliest first. Empty if nobody else can. */
export async function reachableOrigins(): Promise<string[]> {
  const { origins }: { origins: string[] } = await fetch('/api/addresses')
    .then((response) => response.json())
    .catch(() => ({ origins: [] }))
  // The server knows better if it has a public URL, or if this page is on localhost.
  return origins.length > 0 || isLoopback(location.hostname) ? origins : [location.origin]
}
