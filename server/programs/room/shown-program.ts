import { basename } from 'node:path'
import { effect, type ReadonlySignal } from '@preact/signals-core'
import type { Maze } from '../../../common/maze/maze.ts'
import { REPORT_BYTES_A_SECOND } from '../../../common/protocol/limits.ts'
import { MAX_NAME_LENGTH } from '../../../common/protocol/profile.ts'
import {
  MAX_REPORT_NOTES,
  MAX_REPORT_TEXT_LENGTH,
  type ProgramKind,
  type Report,
  sizeOfReport,
} from '../../../common/protocol/program.ts'
import { type Joined, joinByLink, refusalOf } from '../../../common/session/script.ts'
import type { Program } from '../process.ts'
import { MAZE_PLACEHOLDER } from '../run.ts'

const LEAST_PAUSE_MS = 50

export interface ShowOptions {
  readonly kind: ProgramKind
  readonly name: string
  /** Hears when the connection is lost, and when it is back. */
  onConnection(isOnline: boolean): void
}

/** A program's place in a room. It lasts through lost connections, until `close`. */
export class ShownProgram {
  private readonly shutOut = new AbortController()
  /** Aborts with a `MazeError` when the room shuts the program out. */
  readonly signal = this.shutOut.signal
  readonly maze: ReadonlySignal<Maze>
  private readonly stopWatching: () => void
  private unsent: (() => Report) | null = null
  private pause: NodeJS.Timeout | undefined

  private constructor(
    private readonly joined: Joined,
    onConnection: ShowOptions['onConnection'],
  ) {
    const { session, shared } = joined
    this.maze = shared.maze
    let isOnline = true
    this.stopWatching = effect(() => {
      const state = session.connection.state.value
      const refusal = refusalOf(session)
      if (refusal) this.shutOut.abort(refusal)
      else if (state !== 'joining' && isOnline !== (state === 'live')) {
        isOnline = !isOnline
        onConnection(isOnline)
      }
    })
  }

  static async join(
    link: string,
    { kind, name, onConnection }: ShowOptions,
  ): Promise<ShownProgram> {
    return new ShownProgram(await joinByLink(link, { name, program: kind }), onConnection)
  }

  /** Of reports that come faster than the room takes them, only the newest is made and sent. */
  show(makeReport: () => Report): void {
    this.unsent = makeReport
    if (!this.pause) this.send()
  }

  close(): void {
    clearTimeout(this.pause)
    this.stopWatching()
    this.joined.session.close()
  }

  private send(): void {
    const report = this.unsent && fitted(this.unsent())
    this.unsent = null
    this.pause = undefined
    if (!report) return
    this.joined.session.people.show({ report })
    const pauseMs = Math.max(LEAST_PAUSE_MS, (1000 * sizeOfReport(report)) / REPORT_BYTES_A_SECOND)
    this.pause = setTimeout(() => this.send(), pauseMs)
  }
}

/** `bfs.py` for `python src/bfs.py {maze}`, and `Maze` for `java -cp out Maze {maze}`. */
export function nameOf({ command }: Program): string {
  const words = command.filter((word) => !word.startsWith('-') && !word.includes(MAZE_PLACEHOLDER))
  const word = words.slice(1).find((one) => /\.[a-z]+$/i.test(one)) ?? words.at(-1) ?? ''
  return basename(word).trim().slice(0, MAX_NAME_LENGTH) || 'Program'
}

/** Cuts a report's words to what the server takes. */
function fitted(report: Report): Report {
  const { message, notes, caution } = report
  return {
    ...report,
    message: shortened(message),
    notes: notes.slice(0, MAX_REPORT_NOTES).map(shortened),
    caution: caution && shortened(caution),
  }
}

function shortened(text: string): string {
  const plain = text.replace(/\p{Cc}/gu, ' ')
  if (plain.length <= MAX_REPORT_TEXT_LENGTH) return plain
  return `${plain.slice(0, MAX_REPORT_TEXT_LENGTH - 1)}…`
}
