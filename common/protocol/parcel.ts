import { toBase64 } from 'lib0/buffer'

/** A Yjs update that appends to the sender's lane, on its way to the server. */
export interface Parcel {
  /** The server ignores a parcel that has crossed a turn. */
  readonly epoch: string
  /** A small one is in base64: socket.io sends bytes as a second packet. */
  readonly update: Uint8Array | string
}

const MOST_BYTES_AS_TEXT = 1000

export function wrapUpdate(epoch: string, update: Uint8Array): Parcel {
  return { epoch, update: update.length <= MOST_BYTES_AS_TEXT ? toBase64(update) : update }
}
