import { Wire } from '../../common/session/wire.ts'

/** Lets a bare socket take large messages. Open what it is sent with the wire that is returned. */
export const receivePieces = (socket) => new Wire(socket, { onPiece() {}, onAnswer() {} })
