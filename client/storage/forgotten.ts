import * as v from 'valibot'
import { randomId } from '../../common/random-id.ts'
import { storedSecret } from './identity.ts'
import { forgetRoom, mainRoomOf, withRelatedRooms } from './recent.ts'
import { Stored } from './stored.ts'

// A message between tabs would miss one that is asleep, and that tab would store the keys again.
// So the order to forget is stored. It holds no key.

const orderSchema = v.object({ room: v.string(), id: v.string() })
const orders = new Stored('mazeroom.forgotten.1', v.array(orderSchema), () => [])

/** Removes the keys of a main room and its groups, and makes every tab that has one open let go of it. */
export function forgetInEveryTab(room: string): void {
  const rooms = withRelatedRooms(room)
  const others = orders.read().filter((order) => !rooms.includes(order.room))
  const id = randomId(8)
  orders.write([...others, ...rooms.map((one) => ({ room: one, id }))])
  forgetRoom(mainRoomOf(room))
}

/** Calls `listener` once, if any tab forgets the room from now on. */
export function whenForgotten(room: string, listener: () => void): void {
  const earlier = lastOrder(room)
  const stop = orders.watch(() => {
    const order = lastOrder(room)
    if (order === undefined || order === earlier) return
    stop()
    listener()
  })
}

/** Whoever opens a forgotten room here is a new author, with none of the last one's work or rights. */
export function secretFor(room: string): string {
  return storedSecret.read() + (lastOrder(mainRoomOf(room)) ?? '')
}

function lastOrder(room: string): string | undefined {
  return orders.read().find((order) => order.room === room)?.id
}
