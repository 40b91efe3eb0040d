import PQueue from 'p-queue'

/**
 * Lets each owner run one task at a time. Owners therefore take turns at whatever their tasks
 * share, however many tasks one of them has waiting.
 */
export class OwnerQueues {
  private readonly queues = new Map<string, PQueue>()

  /** If `signal` aborts while the task waits, this rejects at once and the task never runs. */
  run<T>(owner: string, signal: AbortSignal, task: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(owner) ?? this.createQueue(owner)
    return queue.add(task, { signal })
  }

  private createQueue(owner: string): PQueue {
    const queue = new PQueue({ concurrency: 1 })
    queue.once('idle', () => this.queues.delete(owner))
    this.queues.set(owner, queue)
    return queue
  }
}
