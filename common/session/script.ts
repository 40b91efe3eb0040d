// A session for a script or a command: it stores nothing, and says in a sentence why it cannot go on.

import { version } from '../../package.json'
import { MazeError } from '../maze/error.ts'
import { addressOf, noServerAt } from '../protocol/link.ts'
import type { RefusalReason } from '../protocol/messages.ts'
import { MAX_NAME_LENGTH } from '../protocol/profile.ts'
import { randomId } from '../random-id.ts'
import { Session, type SessionOptions } from './session.ts'
import type { SharedMaze } from './shared-maze.ts'
import { until } from './until.ts'

export interface ScriptOptions extends Pick<SessionOptions, 'program'> {
  readonly name: string
}

export interface Joined {
  readonly session: Session
  readonly shared: SharedMaze
}

/** The last version that does not name itself in a refusal. */
const UNNAMED_VERSION = '0.1.0'
const REFUSALS: Readonly<Record<Exclude<RefusalReason, 'protocol'>, string>> = {
  malformed: 'The server did not understand the request to join.',
  'unknown-room': 'There is no such room. It may have been deleted, or the link may be mistyped.',
  deleted: 'The host has deleted the room.',
  'wrong-key': 'The key, which is the part of the link after the #, does not open the room.',
  'link-replaced': 'The host has replaced this link. Ask for the new one.',
  removed: 'The host has removed you from the room.',
  crowded: 'The room is full.',
  flood: 'The server ended the connection, because it was sent too much too fast.',
  unavailable: 'The server has trouble with its storage. Try again in a moment.',
}

/** Resolves once the room's maze is here. After that the session reconnects by itself. */
export async function joinByLink(link: string, options: ScriptOptions): Promise<Joined> {
  const address = addressOf(link)
  const name = options.name.trim()
  if (name === '' || name.length > MAX_NAME_LENGTH)
    throw new MazeError(`A name has 1 to ${MAX_NAME_LENGTH} characters, not ${name.length}.`)
  const profile = { name, colour: null }
  const session = new Session({ ...options, ...address, profile, secret: randomId(20) })
  const { state } = session.connection
  await until(() => state.value !== 'connecting' && state.value !== 'joining')
  const shared = session.shared.peek()
  if (shared) return { session, shared }
  const isFailing = state.peek() === 'unavailable'
  const error =
    refusalOf(session) ??
    (isFailing ? new MazeError(REFUSALS.unavailable) : noServerAt(address.origin))
  session.close()
  throw error
}

/** Why the room is shut to this session, if it is. It reads a signal. */
export function refusalOf({ connection }: Session): MazeError | null {
  const reason = connection.refusal.value
  if (reason === null) return null
  return new MazeError(
    reason === 'protocol' ? explainProtocol(connection.serverVersion) : REFUSALS[reason],
  )
}

function explainProtocol(serverVersion: string | undefined): string {
  const clash = `This is Mazeroom ${version}, and the server speaks another protocol.`
  // It comes from outside, and will be typed into a shell.
  if (!serverVersion || !/^[\w.+-]{1,40}$/.test(serverVersion))
    return `${clash} It runs ${UNNAMED_VERSION}, so install mazeroom@${version} on the server.`
  return `${clash} Install its version here: mazeroom@${serverVersion}.`
}
