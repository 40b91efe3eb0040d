import { Tinypool } from 'tinypool'
import { unwrap } from '../../common/outcome.ts'
import { builtFile } from '../installation.ts'
import type { JobTable, Run } from './table.ts'
import { WaitingLine } from './waiting-line.ts'

/** Runs a worker's functions on threads of its own, which start when they are needed. */
export class WorkerPool<Table extends JobTable> {
  private readonly pool: Tinypool
  /** Tinypool starts no thread in place of an aborted one, so what waited there would be stuck. */
  private readonly line: WaitingLine

  constructor(worker: 'edits' | 'files', maxThreads: number) {
    const filename = builtFile(`node/${worker}.worker.js`)
    this.pool = new Tinypool({ filename, minThreads: 0, maxThreads, idleTimeout: 30_000 })
    this.line = new WaitingLine(maxThreads)
  }

  readonly run: Run<Table> = async (...call) => unwrap(await this.pool.run(call))

  /** A `run` whose job is dropped when `signal` aborts. If it has begun, its thread is ended. */
  until(signal: AbortSignal): Run<Table> {
    return async (...call) =>
      unwrap(await this.line.run(signal, () => this.pool.run(call, { signal })))
  }

  close(): Promise<void> {
    return this.pool.destroy()
  }
}
