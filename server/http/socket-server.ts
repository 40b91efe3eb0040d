import type { Server as HttpServer } from 'node:http'
import { Server, type Socket } from 'socket.io'
import { Decoder, Encoder } from 'socket.io-parser'
import type { Limits } from '../../common/protocol/limits.ts'
import type { ClientMessages, ServerMessages } from '../../common/protocol/messages.ts'
import { Buckets } from '../limits/bucket.ts'
import type { ReverseProxy } from './reverse-proxy.ts'

/** Nothing that arrives can be trusted to have its declared type. */
type Untrusted = Record<keyof ClientMessages, (message: unknown, reply: unknown) => void>

export type SocketServer = Server<Untrusted, ServerMessages>
export type ClientSocket = Socket<Untrusted, ServerMessages>

export function createSocketServer(
  http: HttpServer,
  limits: Limits,
  proxy: ReverseProxy,
): SocketServer {
  /** socket.io closes a connection whose decoder throws. */
  class ShortTextDecoder extends Decoder {
    override add(chunk: unknown): void {
      if (typeof chunk === 'string' && chunk.length > limits.textBytes) throw new Error('Too long')
      super.add(chunk)
    }
  }

  return new Server(http, {
    serveClient: false,
    parser: { Encoder, Decoder: ShortTextDecoder },
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: limits.joinSeconds * 1000,
    // Together they bound how long a silently dead connection can pass for a live one.
    pingInterval: 10_000,
    pingTimeout: 20_000,
    // socket.io's `cors` option does not guard websockets.
    allowRequest: (request, decide) => decide(null, proxy.isSameOrigin(request)),
  })
}

/** The function returned counts a new socket against its address. False if that has too many. */
export function limitConnections(
  limits: Limits,
  proxy: ReverseProxy,
): (socket: ClientSocket) => boolean {
  const connects = new Buckets(limits.connects)
  const open = new Map<string, number>()
  return (socket) => {
    const address = proxy.addressOf(socket.request)
    const count = open.get(address) ?? 0
    if (count >= limits.connectionsAnAddress || !connects.of(address).take()) return false
    open.set(address, count + 1)
    socket.once('disconnect', () => {
      const left = (open.get(address) ?? 1) - 1
      if (left > 0) open.set(address, left)
      else open.delete(address)
    })
    return true
  }
}

/**
 * socket.io queues without bound for a peer that does not read. This cuts the transport instead, so
 * that the page connects again by itself and catches up in one step.
 */
export function dropWhenBehind({ conn }: ClientSocket, most: number): void {
  let queued = 0
  conn.on('flush', () => {
    queued = 0
  })
  conn.on('packetCreate', ({ data }: { data?: string | Uint8Array }) => {
    // Checked first, so that one large packet never drops a reader who is keeping up.
    if (queued > most) conn.close(true)
    queued += data?.length ?? 0
  })
}
