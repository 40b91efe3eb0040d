import type { Socket as TcpSocket } from 'node:net'
import { Encoder, PacketType } from 'socket.io-parser'
import { type Frame, MAX_WHOLE_FRAME_BYTES } from '../../common/protocol/messages.ts'
import type { Wrapped } from '../../common/protocol/pieces/parcel.ts'
import type { Broadcast } from '../rooms/people/members.ts'
import { type ClientSocket, type SocketServer, wrapMessage } from './wire.ts'

/** Engine.IO's packet type for application data. */
const MESSAGE = '4'
/** RFC 6455, section 5.2: a whole text message, and the marks of a 16-bit and a 64-bit length. */
const [WHOLE_TEXT, LENGTH_16, LENGTH_64] = [0x81, 126, 127]

/**
 * In a full room, the queues of socket.io and ws would take about a quarter of the server's time.
 * So a frame goes straight to the TCP socket, unless the client is behind or began by polling,
 * or the frame has to go in pieces.
 */
export function broadcastOver(io: SocketServer): Broadcast {
  return (peers, frame) => {
    const bytes = frame.update instanceof Uint8Array ? null : toWebSocketMessage(frame)
    const isWhole = bytes !== null && bytes.length <= MAX_WHOLE_FRAME_BYTES
    let wrapped: Wrapped<Frame> | undefined
    const others: string[] = []
    for (const { id } of peers) {
      const socket = io.sockets.sockets.get(id)
      const wire = socket?.data.wire
      if (wire && !(isWhole && wire.isIdle)) {
        wrapped ??= wrapMessage(frame)
        wire.sendFrame(wrapped)
        continue
      }
      const tcp = socket && idleTcpOf(socket)
      if (tcp && isWhole) tcp.write(bytes)
      else others.push(id)
    }
    // Given an empty list, socket.io sends to everyone.
    if (others.length > 0) io.to(others).emit('frame', frame)
  }
}

/** The connection under a WebSocket, if nothing is waiting that a frame could overtake. */
function idleTcpOf({ conn, handshake }: ClientSocket): TcpSocket | null {
  // A writable transport has been handed all that socket.io had queued.
  const isIdle = conn.readyState === 'open' && conn.transport.writable
  if (!isIdle || handshake.query.transport !== 'websocket') return null
  const tcp = conn.request.socket
  return tcp.writable && tcp.writableLength === 0 ? tcp : null
}

function toWebSocketMessage(frame: Frame): Buffer {
  const [text] = new Encoder().encode({ type: PacketType.EVENT, nsp: '/', data: ['frame', frame] })
  const payload = Buffer.from(MESSAGE + text)
  return Buffer.concat([headerFor(payload.length), payload])
}

function headerFor(length: number): Uint8Array {
  if (length < LENGTH_16) return Uint8Array.of(WHOLE_TEXT, length)
  if (length < 2 ** 16) return Uint8Array.of(WHOLE_TEXT, LENGTH_16, length >>> 8, length)
  const header = Buffer.from([WHOLE_TEXT, LENGTH_64, 0, 0, 0, 0, 0, 0, 0, 0])
  header.writeBigUInt64BE(BigInt(length), 2)
  return header
}
