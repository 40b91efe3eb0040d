import { MazeError } from './maze/error.ts'

/** A result or a user's fault, as plain data: an error loses its class on its way out of a worker. */
export type Outcome<T> = { readonly value: T } | { readonly fault: string }

export function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() }
  } catch (error) {
    if (error instanceof MazeError) return { fault: error.message }
    throw error
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if ('fault' in outcome) throw new MazeError(outcome.fault)
  return outcome.value
}
