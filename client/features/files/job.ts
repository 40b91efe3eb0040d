import { signal } from '@preact/signals'
import type { Remote } from 'comlink'
import { type Outcome, unwrap } from '../../../common/outcome.ts'
import { LazyWorker } from '../../workers/lazy-worker.ts'
import type { FilesApi } from './files.worker.ts'
import workerUrl from './files.worker.ts?worker&url'

export interface Progress {
  readonly label: string
  /** Null where it is not known. */
  readonly fraction: number | null
}

type Work<Answer> = (
  files: Remote<FilesApi>,
  onProgress: (fraction: number) => void,
) => Promise<Outcome<Answer>>

/** Work on one file at a time, in a worker of its own, so that it can be stopped at any point. */
export class Job {
  /** Null while there is nothing to do. */
  readonly progress = signal<Progress | null>(null)
  private readonly worker: LazyWorker<FilesApi>
  private runs = 0

  constructor(end: AbortSignal) {
    this.worker = new LazyWorker(end, workerUrl)
  }

  /** Cancels what is under way. Rejects with an AbortError if it is cancelled in its turn. */
  async run<Answer>(label: string, work: Work<Answer>): Promise<Answer> {
    this.cancel()
    const run = ++this.runs
    const isCurrent = (): boolean => run === this.runs && this.progress.peek() !== null
    const onProgress = (fraction: number): void => {
      if (isCurrent()) this.progress.value = { label, fraction }
    }
    this.progress.value = { label, fraction: null }
    try {
      return unwrap(await this.worker.call((files) => work(files, onProgress)))
    } finally {
      if (isCurrent()) this.progress.value = null
    }
  }

  cancel(): void {
    if (this.progress.peek()) this.worker.stop()
    this.progress.value = null
  }
}
