import { computed, type ReadonlySignal, signal } from '@preact/signals'
import { decodeMaze } from '../../../common/document/change.ts'
import { indexOf, type Point, pointOf, samePoint } from '../../../common/maze/geometry.ts'
import { isSolid, type Maze } from '../../../common/maze/maze.ts'
import { activeTeleporter } from '../../../common/maze/moves.ts'
import type { Question, Vote } from '../../../common/protocol/lesson.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Notice } from '../../editor/notices.ts'
import { onClick, type Tool } from '../../editor/tools/tool.ts'
import { keepFetched, keepRequesting } from './requesting.ts'
import type { Kept } from './unsent.ts'

/** The question on show, its maze, and this person's vote. The server counts one for each author. */
export class Voting {
  /** As it was when the question was asked. Undefined until it has been fetched. */
  readonly maze: ReadonlySignal<Maze | null | undefined>
  private readonly unsent = signal<Vote | null>(null)
  /** The vote that the server has counted. */
  readonly counted = computed(() => this.cellOf(this.editor.session.lesson.contribution.value.vote))
  /** A vote that is on its way. */
  readonly pending = computed(() => this.cellOf(this.unsent.value))

  readonly tool: Tool = {
    edits: false,
    cursor: 'pointer',
    press: onClick((_context, cell) => this.choose(cell)),
  }

  constructor(
    private readonly editor: Editor,
    private readonly question: ReadonlySignal<Question | null>,
    private readonly kept: Kept<Vote>,
  ) {
    const { session, notices } = editor
    this.maze = keepFetched(
      session,
      computed(() => question.value?.id ?? null),
      async (id) => decodeMaze(await session.request('questionMaze', id)),
    )
    let refusal: Notice | null = null
    computed(() => session.lesson.question.value?.id).subscribe((id) => {
      // It would seem to be about the new question.
      if (id) notices.withdraw(refusal)
      const left = kept.read()
      if (left && left.question === id) this.unsent.value = left
    })
    const forget = (vote: Vote): void => {
      if (this.unsent.peek() !== vote) return
      this.unsent.value = null
      if (kept.read()?.question === vote.question) kept.write(null)
    }
    keepRequesting(session, {
      wish: () => this.unsent.value,
      send: (vote) => session.request('lesson', { type: 'vote', ...vote }).then(() => forget(vote)),
      onRefusal(vote: Vote, error: unknown): void {
        forget(vote)
        const { vote: counted } = session.lesson.contribution.peek()
        // The answer to an earlier try may have been lost.
        if (counted?.question === vote.question && samePoint(counted.cell, vote.cell)) return
        const asked = session.lesson.question.peek()
        const subject =
          asked && asked.id !== vote.question ? 'on the last question' : `for (${vote.cell.join()})`
        refusal = notices.fail(`Your vote ${subject} was not counted.`, error)
      },
    })
  }

  votesFor(cell: Point): number {
    return this.question.value?.tallies?.find((tally) => samePoint(tally.cell, cell))?.votes ?? 0
  }

  private cellOf(vote: Vote | null): Point | null {
    return vote && vote.question === this.question.value?.id ? vote.cell : null
  }

  private choose(cell: Point): void {
    const question = this.question.peek()
    const maze = this.editor.shownMaze.peek()
    const index = indexOf(maze, cell)
    if (!question || question.tallies) return
    if (isSolid(maze, index)) {
      this.editor.notices.hint('A search never enters a wall. Choose another cell.')
      return
    }
    // A search never holds T: entering it is arriving on L.
    const teleporter = activeTeleporter(maze)
    const chosen = index === teleporter?.from ? pointOf(maze, teleporter.to) : cell
    this.unsent.value = this.kept.write({ question: question.id, cell: chosen })
  }
}
