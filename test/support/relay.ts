import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { onTestFinished } from 'vitest'

/** What a throttled link gives one connection before it turns to the next. */
const PACKET_BYTES = 1400
const TICK_MS = 5
/** A router's buffer. Past it the sender's own socket fills up. */
const BUFFER_BYTES = 256_000

/**
 * A way to a server that a test can break. Connect to its `origin` instead of the server's.
 * `up` is the direction towards the server, and `down` the one from it.
 */
export async function relayTo(server, { atEnd = onTestFinished } = {}) {
  const sockets = new Set()
  const links = { up: new Link(), down: new Link() }
  const chosen = (direction) => (direction ? [links[direction]] : Object.values(links))
  let state = 'working'
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    if (state === 'cut') return near.destroy()
    const far = connect({ port: Number(server.port), host: '127.0.0.1', allowHalfOpen: true })
    links.up.carry(near, far, (chunk) => {
      if (state === 'no-upgrades') return !chunk.includes('transport=websocket')
      if (state === 'no-sockets' && chunk.includes('/socket.io/')) near.destroy()
      return !near.destroyed
    })
    links.down.carry(far, near, () => state !== 'deaf')
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay())
      socket.on('error', () => socket.destroy())
      socket.on('close', () => sockets.delete(socket))
    }
  })
  const cut = () => {
    state = 'cut'
    for (const link of chosen()) link.empty()
    for (const socket of sockets) socket.destroy()
  }
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  atEnd(() => {
    cut()
    relay.close()
  })
  return {
    origin: `http://127.0.0.1:${relay.address().port}`,
    /** The bytes that have been delivered, and those that wait, in one direction. */
    carried: (direction) => links[direction].carried,
    waiting: (direction) => links[direction].waiting,
    /** Drops every connection with what it holds, and turns new ones away. */
    cut,
    /** Drops every connection, and from then on lets pages through but no sockets. */
    cutSockets() {
      cut()
      state = 'no-sockets'
    },
    /** Leaves every request for a websocket unanswered, as some filters do. */
    ignoreUpgrades() {
      state = 'no-upgrades'
    },
    /** Loses all that the server sends, while the server still hears the client. */
    deafen() {
      state = 'deaf'
    },
    /** Ends `cut`, `cutSockets`, `ignoreUpgrades` and `deafen`. */
    mend() {
      state = 'working'
    },
    /** Goes silent in one direction or both. Bytes and closes wait, those of new connections too. */
    hold(direction) {
      for (const link of chosen(direction)) link.set({ isHeld: true })
    },
    release(direction) {
      for (const link of chosen(direction)) link.set({ isHeld: false })
    },
    /** All connections share the rate, in each direction apart. `Infinity` lifts it. */
    throttle(bytesPerSecond, direction) {
      for (const link of chosen(direction)) link.set({ bytesPerSecond })
    },
    /** Everything takes that much longer in each direction, and stays in order. */
    delay(delayMs) {
      for (const link of chosen()) link.set({ delayMs })
    },
  }
}

/** One direction of every connection through a relay. */
class Link {
  isHeld = false
  bytesPerSecond = Infinity
  delayMs = 0
  carried = 0
  /** The streams that have something to deliver, in the order of their turns. */
  #streams = new Set()
  #allowance = 0
  #refilledAt = 0
  #timer = null

  get waiting() {
    return [...this.#streams].reduce((total, { bytes }) => total + bytes, 0)
  }

  set(settings) {
    Object.assign(this, settings)
    this.#deliver()
  }

  carry(from, to, passes) {
    const stream = { from, to, chunks: [], bytes: 0 }
    const add = (chunk) => {
      stream.chunks.push(chunk)
      stream.bytes += chunk?.length ?? 0
      if (stream.bytes > BUFFER_BYTES) from.pause()
      this.#streams.add(stream)
      this.#deliver()
    }
    let delayed = null
    const send = (chunk) => {
      if (this.delayMs === 0 && !delayed) return add(chunk)
      const last = Promise.all([delayed, sleep(this.delayMs)]).then(() => {
        if (delayed === last) delayed = null
        add(chunk)
      })
      delayed = last
    }
    from.on('data', (chunk) => passes(chunk) && send(chunk))
    // Null is the close, which travels behind the bytes.
    from.on('end', () => send(null))
    from.on('close', () => send(null))
  }

  empty() {
    for (const stream of this.#streams) Object.assign(stream, { chunks: [], bytes: 0 })
    this.#streams.clear()
  }

  #deliver() {
    if (this.isHeld) return
    this.#refill()
    for (const stream of this.#streams) {
      if (this.#allowance <= 0) return this.#deliverLater()
      this.#streams.delete(stream)
      this.#deliverPacket(stream)
      if (stream.chunks.length > 0) this.#streams.add(stream)
    }
  }

  #deliverPacket(stream) {
    const { from, to, chunks } = stream
    const chunk = chunks.shift()
    if (!chunk) return to.destroySoon()
    const packet = this.bytesPerSecond === Infinity ? chunk : chunk.subarray(0, PACKET_BYTES)
    if (packet.length < chunk.length) chunks.unshift(chunk.subarray(packet.length))
    if (to.writable) to.write(packet)
    stream.bytes -= packet.length
    this.#allowance -= packet.length
    this.carried += packet.length
    if (stream.bytes <= BUFFER_BYTES) from.resume()
  }

  /** A late timer is made up for, but an idle link saves nothing up. */
  #refill() {
    const now = performance.now()
    const ms = Math.min(now - this.#refilledAt, this.#timer ? 20 * TICK_MS : TICK_MS)
    this.#refilledAt = now
    this.#allowance =
      this.bytesPerSecond === Infinity
        ? Infinity
        : Math.min(this.#allowance, 0) + (ms * this.bytesPerSecond) / 1000
  }

  #deliverLater() {
    clearTimeout(this.#timer)
    const timer = setTimeout(() => {
      this.#deliver()
      if (this.#timer === timer) this.#timer = null
    }, TICK_MS)
    this.#timer = timer
  }
}
