import { computed, type ReadonlySignal, signal } from '@preact/signals'
import type { Poll, Vote } from '../../common/lesson.ts'
import { indexOf, type Point, pointOf, samePoint } from '../../common/maze/geometry.ts'
import { activeTeleporter } from '../../common/maze/moves.ts'
import type { People } from '../sync/people.ts'
import type { Contact, Tool, ToolContext } from '../tools/tool.ts'

export interface Tally {
  readonly cell: Point
  readonly votes: number
}

/** The answers to the host's question. An author has one vote, however many tabs they have. */
export class Voting {
  private readonly cast = signal<Vote | null>(null)
  readonly mine = computed(() =>
    this.cast.value?.poll === this.poll.value?.id ? this.cast.value?.cell : undefined,
  )
  readonly tallies = computed((): Tally[] => {
    const { others, whereabouts, me } = this.people
    const byAuthor = new Map<string, Point>()
    for (const { id, author } of others.value) {
      const vote = whereabouts.value.get(id)?.vote
      if (vote && vote.poll === this.poll.value?.id) byAuthor.set(author, vote.cell)
    }
    if (this.mine.value && me.value) byAuthor.set(me.value.author, this.mine.value)
    const byCell = new Map<string, Tally>()
    for (const cell of byAuthor.values()) {
      byCell.set(cell.join(), { cell, votes: (byCell.get(cell.join())?.votes ?? 0) + 1 })
    }
    return [...byCell.values()]
  })
  readonly count = computed(() => this.tallies.value.reduce((sum, { votes }) => sum + votes, 0))

  readonly tool: Tool = {
    edits: false,
    cursor: 'pointer',
    press: ({ shared }: ToolContext, { cell, isInside }: Contact): null => {
      const poll = this.poll.peek()
      if (!isInside || !poll || poll.isRevealed) return null
      // A search never holds T: entering it is arriving on L.
      const maze = shared.maze.peek()
      const teleporter = activeTeleporter(maze)
      const isOnT = teleporter?.from === indexOf(maze, cell)
      this.cast.value = { poll: poll.id, cell: isOnT ? pointOf(maze, teleporter.to) : cell }
      this.people.show({ vote: this.cast.peek() })
      return null
    },
  }

  constructor(
    private readonly people: People,
    private readonly poll: ReadonlySignal<Poll | null>,
  ) {}

  votesFor(cell: Point): number {
    return this.tallies.value.find((tally) => samePoint(tally.cell, cell))?.votes ?? 0
  }
}
