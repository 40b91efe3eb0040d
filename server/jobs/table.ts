import { attempt, type Outcome } from '../../common/outcome.ts'

/** The functions that a worker offers, by name. */
export type JobTable = Readonly<Record<string, (...args: never[]) => unknown>>

export type Run<Table extends JobTable> = <Name extends keyof Table>(
  name: Name,
  ...args: Parameters<Table[Name]>
) => Promise<ReturnType<Table[Name]>>

/** What a worker exports by default. */
export function workerEntry(jobs: JobTable): (call: [string, ...never[]]) => Outcome<unknown> {
  return ([name, ...args]) => attempt(() => jobs[name](...args))
}
