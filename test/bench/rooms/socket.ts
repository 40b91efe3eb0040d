import WebSocket from 'ws'

const REMEMBERED = 2000

/** A socket that fails the benchmark if it closes other than by `leave`. */
export function openSocket(url) {
  const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true })
  const fail = (code) => {
    throw new Error(`A connection was closed with code ${code}.`)
  }
  socket.on('close', fail)
  return Object.assign(socket, { leave: () => socket.off('close', fail).terminate() })
}

/** A whole room is sent the same bytes. Reading them once lets one process play a thousand clients. */
export function readingOnce(read) {
  const known = new Map()
  let last = { bytes: new Uint8Array(), value: null }
  return (bytes) => {
    // Mostly they come in a row, and comparing is much cheaper than hashing.
    if (Buffer.compare(bytes, last.bytes) === 0) return last.value
    const key = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1')
    if (known.size > REMEMBERED) known.clear()
    if (!known.has(key)) known.set(key, read(bytes))
    last = { bytes, value: known.get(key) }
    return last.value
  }
}
