import { setTimeout as sleep } from 'node:timers/promises'
import { cpuMsOf, peakMegabytesOf } from '../harness/usage.ts'
import { strokeOf } from './strokes.ts'

/** So many clients, spread over the audience, note when each edit reaches them. */
const TIMED_CLIENTS = 20
const ENTERING_AT_ONCE = 50
/** A server that has fallen behind gets this long to catch up. */
const PATIENCE_MS = 60_000

/** Rooms full of clients of either server. In each room the first few draw, and all count edits. */
export class Audience {
  seats = []
  latencies = []

  static async gather(server, { rooms = 1, clients, writers }) {
    const audience = new Audience()
    Object.assign(audience, { server, rooms: [] })
    // An odd stride times other seats in each small room.
    const stride = Math.floor((rooms * clients) / TIMED_CLIENTS) | 1
    for (let made = 0; made < rooms; made++) {
      const room = await server.createRoom()
      const sentAt = Array.from({ length: writers }, () => [])
      audience.rooms.push(room)
      for (let id = 0; id < clients; id++) {
        const isTimed = audience.seats.length % stride === 0
        audience.seats.push({ room, id, sentAt, isTimed, received: sentAt.map(() => 0) })
      }
    }
    for (let at = 0; at < audience.seats.length; at += ENTERING_AT_ONCE) {
      const group = audience.seats.slice(at, at + ENTERING_AT_ONCE)
      await Promise.all(group.map((seat) => audience.enter(seat)))
    }
    return audience
  }

  /**
   * Each writer sends an edit and a cursor `rate` times a second, whatever the server does, and the
   * writers take turns evenly. It then waits for the edits to arrive.
   */
  async draw({ seconds, rate = 20 }) {
    const writers = this.seats.filter(({ id, sentAt }) => id < sentAt.length)
    const edits = writers.length * rate * seconds
    const [began, cpuBefore] = [performance.now(), cpuMsOf(this.server.pid)]
    this.latencies = []
    for (let sent = 0; sent < edits; sent++) {
      const wait = began + (sent / edits) * seconds * 1000 - performance.now()
      // Even when it is late, it must go on reading.
      if (wait > 0 || sent % writers.length === 0) await sleep(Math.max(wait, 0))
      this.stroke(writers[sent % writers.length])
    }
    const deadline = performance.now() + PATIENCE_MS
    while (this.missing > 0 && performance.now() < deadline) await sleep(50)
    return {
      cpuMsAnEdit: (cpuMsOf(this.server.pid) - cpuBefore) / edits,
      megabytes: peakMegabytesOf(this.server.pid),
      latencies: this.latencies,
      missing: this.missing,
    }
  }

  leave() {
    for (const { client } of this.seats) client.close()
  }

  /** Summed over the clients. An edit counts only if all its writer's earlier ones came before it. */
  get missing() {
    return this.seats
      .flatMap(({ sentAt, received }) => sentAt.map(({ length }, id) => length - received[id]))
      .reduce((sum, count) => sum + count)
  }

  async enter(seat) {
    const { room, id, sentAt, received, isTimed } = seat
    seat.client = await this.server.enter(room, id, (edits) => {
      const now = performance.now()
      for (const { writer, n } of edits) {
        if (n !== received[writer] + 1) continue
        received[writer] = n
        if (isTimed && writer !== id) this.latencies.push(now - sentAt[writer][n - 1])
      }
    })
  }

  stroke({ client, id, sentAt }) {
    const { cell, isSolid, cursor } = strokeOf(id, sentAt[id].length)
    sentAt[id].push(performance.now())
    client.paint(cell, isSolid)
    client.point(cursor)
  }
}

const WARM_UP_SECONDS = 2

/** Gathers an audience, warms the server up, measures a spell of drawing, and leaves. */
export async function measureRooms(server, size, spell) {
  const audience = await Audience.gather(server, size)
  await audience.draw({ ...spell, seconds: WARM_UP_SECONDS })
  const figures = await audience.draw(spell)
  audience.leave()
  return figures
}

/** Figures from a run that lost edits would flatter the server. */
export function complete(figures) {
  if (figures.missing > 0) throw new Error(`${figures.missing} deliveries are missing.`)
  return figures
}
