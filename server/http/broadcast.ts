import { type Frame, MAX_WHOLE_FRAME_BYTES } from '../../common/protocol/messages.ts'
import type { Wrapped } from '../../common/protocol/pieces/parcel.ts'
import type { Broadcast } from '../rooms/people/members.ts'
import { type SocketServer, wrapMessage } from './wire.ts'

/**
 * socket.io encodes a frame once for all its readers. A large frame goes through each reader's wire
 * instead, and so does any frame that would overtake something there.
 */
export function broadcastOver(io: SocketServer): Broadcast {
  return (peers, frame) => {
    const isWhole = isSmallText(frame)
    let wrapped: Wrapped<Frame> | undefined
    const together: string[] = []
    for (const { id } of peers) {
      const wire = io.sockets.sockets.get(id)?.data.wire
      if (wire && !(isWhole && wire.isIdle)) {
        wrapped ??= wrapMessage(frame)
        wire.sendFrame(wrapped)
      } else together.push(id)
    }
    // Given an empty list, socket.io sends to everyone.
    if (together.length > 0) io.to(together).emit('frame', frame)
  }
}

function isSmallText(frame: Frame): boolean {
  if (frame.update instanceof Uint8Array || frame.turn?.correction) return false
  return Buffer.byteLength(JSON.stringify(frame)) <= MAX_WHOLE_FRAME_BYTES
}
