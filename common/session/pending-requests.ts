import type { GroupsCommand } from '../protocol/groups.ts'
import type { LessonCommand } from '../protocol/lesson.ts'
import type { Answer, Asked, HostCommand, RequestName } from '../protocol/requests.ts'

/** `cut`: the socket closed first. `late`: nothing came for a long time. */
export type Outcome = Answer<unknown> | 'cut' | 'late'

const ANSWER_MS = 60_000

/** The requests that have been sent and not answered. They fail together if no answer comes to any. */
export class PendingRequests {
  private readonly finishers = new Set<(outcome: Outcome) => void>()
  private timer: ReturnType<typeof setTimeout> | undefined

  get isEmpty(): boolean {
    return this.finishers.size === 0
  }

  /** `send` is given the function to call with the answer. */
  add(send: (onAnswer: (answer: Answer<unknown>) => void) => void): Promise<Outcome> {
    return new Promise((resolve) => {
      const finish = (outcome: Outcome): void => {
        this.finishers.delete(finish)
        this.allowMoreTime()
        resolve(outcome)
      }
      this.finishers.add(finish)
      if (this.finishers.size === 1) this.allowMoreTime()
      send(finish)
    })
  }

  /** Starts the time limit afresh. An answer may be large, or wait behind something that is. */
  allowMoreTime(): void {
    clearTimeout(this.timer)
    if (!this.isEmpty) this.timer = setTimeout(() => this.failAll('late'), ANSWER_MS)
  }

  failAll(outcome: 'cut' | 'late'): void {
    for (const finish of this.finishers) finish(outcome)
  }
}

const COMMANDS_ABOUT_MAZE: readonly (HostCommand | LessonCommand | GroupsCommand)['type'][] = [
  'present',
  'ask',
  'start-race',
  'split',
  'send-maze',
]

/** Whether the asker's unsaved edits should be saved first. A freeze or a vote must not wait for an upload. */
export function isAboutMaze(name: RequestName, asked: Asked<RequestName>): boolean {
  if (name === 'version' || name === 'history') return true
  const type = asked && typeof asked === 'object' && 'type' in asked ? asked.type : null
  return COMMANDS_ABOUT_MAZE.some((one) => one === type)
}
