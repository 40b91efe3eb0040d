import { Tinypool } from 'tinypool'
import { unwrap } from '../../common/outcome.ts'
import { builtFile } from '../installation.ts'
import type { JobTable } from './worker.ts'

/** Runs the functions of worker.ts on threads of its own, which start when they are needed. */
export class Jobs {
  private readonly pool: Tinypool

  constructor(maxThreads: number) {
    const filename = builtFile('node/worker.js')
    this.pool = new Tinypool({ filename, minThreads: 0, maxThreads, idleTimeout: 30_000 })
  }

  async run<Name extends keyof JobTable>(
    name: Name,
    ...args: Parameters<JobTable[Name]>
  ): Promise<ReturnType<JobTable[Name]>> {
    return unwrap(await this.pool.run([name, ...args]))
  }

  close(): Promise<void> {
    return this.pool.destroy()
  }
}
