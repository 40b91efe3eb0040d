import { Inbox } from '../../common/protocol/pieces/inbox.ts'
import { PartStore } from '../../common/protocol/pieces/part-store.ts'

/** Lets a bare socket take large messages. Open what it is sent with the inbox that is returned. */
export function receivePieces(socket) {
  const inbox = new Inbox(new PartStore(0))
  socket.on('probe', (reply) => reply())
  socket.on('offer', (offer, reply) => reply(inbox.takeOffer(offer)))
  socket.on('piece', (piece, reply) => {
    inbox.takePiece(piece)
    reply()
  })
  return inbox
}
