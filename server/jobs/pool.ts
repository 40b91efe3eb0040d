import PQueue from 'p-queue'
import { Tinypool } from 'tinypool'
import { unwrap } from '../../common/outcome.ts'
import { builtFile } from '../installation.ts'
import { type JobTable, largeBuffersOf, type Run } from './table.ts'

/** Runs a worker's functions on threads of its own, which start when they are needed. */
export class WorkerPool<Table extends JobTable> {
  private readonly pool: Tinypool
  /** Tinypool starts no thread in place of an aborted one, so what waited there would be stuck. */
  private readonly queue: PQueue

  constructor(worker: 'edits' | 'files', maxThreads: number) {
    const filename = builtFile(`node/${worker}.worker.js`)
    this.pool = new Tinypool({ filename, minThreads: 0, maxThreads, idleTimeout: 30_000 })
    this.queue = new PQueue({ concurrency: maxThreads })
  }

  readonly run: Run<Table> = this.cancellable()

  /**
   * A `run` whose job is dropped when `signal` aborts. If it has begun, its thread is ended.
   * The job takes over the arguments in `given`, which the caller must not use again.
   */
  cancellable(signal?: AbortSignal, given: readonly Uint8Array[] = []): Run<Table> {
    const options = { signal, transferList: largeBuffersOf(given) }
    return async (...call) =>
      unwrap(await this.queue.add(() => this.pool.run(call, options), { signal }))
  }

  /** Jobs that have begun reject. Others never begin or settle, because each would start a new thread. */
  close(): Promise<void> {
    this.queue.pause()
    return this.pool.destroy()
  }
}
