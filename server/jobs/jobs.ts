import { Tinypool } from 'tinypool'
import { unwrap } from '../../common/outcome.ts'
import { builtFile } from '../installation.ts'
import type { JobTable } from './worker.ts'

/** Runs the functions of worker.ts on a thread of its own. */
export class Jobs {
  private readonly pool = new Tinypool({
    filename: builtFile('node/worker.js'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 30_000,
  })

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
