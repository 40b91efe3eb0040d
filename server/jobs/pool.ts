import { Tinypool } from 'tinypool'
import { unwrap } from '../../common/outcome.ts'
import { builtFile } from '../installation.ts'
import type { JobTable, Run } from './table.ts'

/** Runs a worker's functions on threads of its own, which start when they are needed. */
export class WorkerPool<Table extends JobTable> {
  private readonly pool: Tinypool

  constructor(worker: 'edits' | 'files', maxThreads: number) {
    const filename = builtFile(`node/${worker}.worker.js`)
    this.pool = new Tinypool({ filename, minThreads: 0, maxThreads, idleTimeout: 30_000 })
  }

  readonly run: Run<Table> = async (...call) => unwrap(await this.pool.run(call))

  close(): Promise<void> {
    return this.pool.destroy()
  }
}
