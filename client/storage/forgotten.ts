import * as v from 'valibot'
import { randomId } from '../../common/random-id.ts'
import { forgetRoom } from './recent.ts'
import { Stored } from './stored.ts'

// A message between tabs would miss one that is asleep, and that tab would store the keys again.
// So the order to forget is stored. It holds no key.

const ORDERS_KEPT = 20

const orderSchema = v.object({ room: v.string(), id: v.string() })
const orders = new Stored('mazeroom.forgotten.1', v.array(orderSchema), () => [])

/** Removes the room's keys, and makes every tab that has it open let go of it. */
export function forgetInEveryTab(room: string): void {
  const others = orders.read().filter((order) => order.room !== room)
  orders.write([...others, { room, id: randomId(8) }].slice(-ORDERS_KEPT))
  forgetRoom(room)
}

/** Calls `listener` once, if any tab forgets the room from now on. */
export function whenForgotten(room: string, listener: () => void): void {
  const lastOrder = (): string | undefined => orders.read().find((one) => one.room === room)?.id
  const earlier = lastOrder()
  const stop = orders.watch(() => {
    const order = lastOrder()
    if (order === undefined || order === earlier) return
    stop()
    listener()
  })
}
