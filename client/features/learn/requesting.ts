import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import { RequestError, type RequestFailure } from '../../../common/session/request-error.ts'
import type { SessionReader } from '../../editor/dispatch.ts'

/** Keeps a playing presentation well within the rate of requests that a connection is allowed. */
const PAUSE_MS = 80
const RETRY_MS = 1000
const PASSING: readonly RequestFailure[] = ['offline', 'unanswered', 'unavailable', 'too-fast']

interface Requester<Wish> {
  /** What is still to be asked of the server, or null. It is read again after every answer. */
  wish(): Wish | null
  /** Must end the wish, unless it rejects. */
  send(wish: Wish): Promise<unknown>
  /** Must end the wish too. */
  onRefusal(wish: Wish, error: unknown): void
}

/** Sends the newest wish, one at a time, and again after every outage until the server has answered. */
export function keepRequesting<Wish>(
  { connection }: SessionReader,
  { wish, send, onRefusal }: Requester<Wish>,
): void {
  const isWaiting = signal(false)
  const pause = signal<number | null>(null)
  const attempt = async (wanted: Wish): Promise<number> => {
    try {
      await send(wanted)
    } catch (error) {
      if (error instanceof RequestError && PASSING.includes(error.failure)) return RETRY_MS
      onRefusal(wanted, error)
    }
    return PAUSE_MS
  }
  const due = computed(() =>
    isWaiting.value || pause.value !== null || connection.state.value !== 'live' ? null : wish(),
  )
  due.subscribe(async (wanted) => {
    if (wanted === null) return
    isWaiting.value = true
    pause.value = await attempt(wanted)
    isWaiting.value = false
  })
  effect(() => {
    if (pause.value === null) return undefined
    const timer = setTimeout(() => {
      pause.value = null
    }, pause.value)
    return () => clearTimeout(timer)
  })
}

/** What `fetch` gives for the current id: undefined until it has come, and null if it is gone. */
export function keepFetched<Value>(
  session: SessionReader,
  id: ReadonlySignal<string | null>,
  fetch: (id: string) => Promise<Value | null>,
): ReadonlySignal<Value | null | undefined> {
  const last = signal<{ id: string; value: Value | null } | null>(null)
  keepRequesting(session, {
    wish: () => (id.value === last.value?.id ? null : id.value),
    async send(id: string): Promise<void> {
      last.value = { id, value: await fetch(id) }
    },
    onRefusal(id: string): void {
      last.value = { id, value: null }
    },
  })
  return computed(() => (last.value?.id === id.value ? last.value.value : undefined))
}
