import type { RoomState } from '../log/room-storage.ts'
import type { Handled } from './request.ts'

type Result = Handled<unknown>

interface Waiting {
  carryOut(state: RoomState): Promise<Result>
  answer(result: Result): void
}

/** The requests that wait for a room's next tick. */
export class TickRequests {
  private waiting: Waiting[] = []

  get isEmpty(): boolean {
    return this.waiting.length === 0
  }

  add<Value>(carryOut: (state: RoomState) => Promise<Handled<Value>>): Promise<Handled<Value>> {
    return new Promise((answer) =>
      this.waiting.push({ carryOut, answer: (result) => answer(result as Handled<Value>) }),
    )
  }

  /**
   * Gives `commit` a function that carries out the waiting requests in order, and answers them once
   * it has ended. If it fails or never calls the function, they are told that storage is unavailable.
   */
  async answerAfter(
    commit: (carryOut: (state: RoomState) => Promise<void>) => Promise<void>,
  ): Promise<void> {
    const taken = this.waiting.splice(0)
    const results = new Map<Waiting, Result>()
    try {
      await commit(async (state) => {
        for (const request of taken) results.set(request, await request.carryOut(state))
      })
      for (const [request, result] of results) request.answer(result)
    } finally {
      // A promise keeps its first answer.
      for (const request of taken) request.answer({ failure: 'unavailable' })
    }
  }
}
