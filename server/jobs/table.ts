import { Tinypool } from 'tinypool'
import { attempt } from '../../common/outcome.ts'

/** The functions that a worker offers, by name. */
export type JobTable = Readonly<Record<string, (...args: never[]) => unknown>>

export type Run<Table extends JobTable> = <Name extends keyof Table>(
  name: Name,
  ...args: Parameters<Table[Name]>
) => Promise<ReturnType<Table[Name]>>

/** What a worker exports by default. A job must keep no hold of its result. */
export function workerEntry(jobs: JobTable): (call: [string, ...never[]]) => unknown {
  return ([name, ...args]) => {
    const outcome = attempt(() => jobs[name](...args))
    const result = 'value' in outcome ? outcome.value : null
    const fields = result instanceof Uint8Array ? [result] : Object.values(result ?? {})
    return Tinypool.move({
      [Tinypool.valueSymbol]: outcome,
      [Tinypool.transferableSymbol]: largeBuffersOf(fields),
    } as never)
  }
}

const LARGE_BYTES = 1_000_000

/** Copying these between threads would hold up every room. A small array may share its buffer. */
export function largeBuffersOf(values: readonly unknown[]): ArrayBuffer[] {
  return values.flatMap((value) =>
    value instanceof Uint8Array && value.length > LARGE_BYTES ? (value.buffer as ArrayBuffer) : [],
  )
}
