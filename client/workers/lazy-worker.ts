import { type Remote, wrap } from 'comlink'
import { MazeError } from '../../common/maze/error.ts'

interface Running<Api> {
  readonly worker: Worker
  readonly api: Remote<Api>
  readonly stopped: AbortController
}

/** Whether work failed only because it was stopped, which is no fault. */
export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError'
}

/** A worker that starts on first use, and again on the next use after it has failed or been stopped. */
export class LazyWorker<Api> {
  private running: Running<Api> | null = null

  /** After `end` it is stopped for good. */
  constructor(
    private readonly end: AbortSignal,
    private readonly url: string,
  ) {
    end.addEventListener('abort', () => this.stop())
  }

  get isRunning(): boolean {
    return this.running !== null
  }

  async call<Answer>(use: (api: Remote<Api>) => Answer): Promise<Awaited<Answer>> {
    this.end.throwIfAborted()
    this.running ??= this.launch()
    const { api, stopped } = this.running
    let onStop = (): void => {}
    const interruption = new Promise<never>((_resolve, reject) => {
      onStop = () => reject(stopped.signal.reason)
    })
    stopped.signal.addEventListener('abort', onStop)
    try {
      return await Promise.race([use(api), interruption])
    } finally {
      stopped.signal.removeEventListener('abort', onStop)
    }
  }

  /** Ends the worker. Calls under way reject with `reason`, or else with an AbortError. */
  stop(reason?: Error): void {
    this.running?.worker.terminate()
    this.running?.stopped.abort(reason)
    this.running = null
  }

  private launch(): Running<Api> {
    const worker = new Worker(startable(this.url), { type: 'module' })
    worker.addEventListener('error', () =>
      this.stop(new MazeError('A part of the page could not be loaded. Is the server reachable?')),
    )
    return { worker, api: wrap<Api>(worker), stopped: new AbortController() }
  }
}

/** A worker's script must be of the page's origin, which in a sandboxed frame no file is. */
function startable(url: string): string {
  if (globalThis.origin !== 'null') return url
  const script = `import ${JSON.stringify(new URL(url, location.href))}`
  return `data:text/javascript,${encodeURIComponent(script)}`
}

/** Puts a worker's script in the HTTP cache. */
export async function cacheWorker(url: string): Promise<void> {
  await (await fetch(url, { priority: 'low' })).blob()
}
