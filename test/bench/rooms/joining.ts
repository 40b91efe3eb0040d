import { io } from 'socket.io-client'
import { Replica } from '../../../common/document/replica.ts'
import { receivePieces } from '../../support/pieces.ts'
import { joinRequest } from './mazeroom.ts'

/** From opening a connection to holding the maze, with the page's own socket library and replica. */
export async function timeJoin(room) {
  const began = performance.now()
  const socket = io(new URL(room.links.edit).origin, { forceNew: true, transports: ['websocket'] })
  const inbox = receivePieces(socket)
  const { update, ...rest } = inbox.open(await socket.emitWithAck('join', joinRequest(room)))
  const { maze } = new Replica({ ...rest, update })
  const ms = performance.now() - began
  socket.close()
  return { ms, bytes: update.length + JSON.stringify(rest).length, maze }
}
