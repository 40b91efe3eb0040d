import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import * as v from 'valibot'
import { indexOf, type Point, pointOf, samePoint } from '../../../common/maze/geometry.ts'
import { isSolid } from '../../../common/maze/maze.ts'
import { activeTeleporter } from '../../../common/maze/moves.ts'
import type { Poll, Vote } from '../../../common/protocol/lesson.ts'
import type { People } from '../../../common/session/people.ts'
import { onClick, type Tool, type ToolContext } from '../../editor/tools/tool.ts'
import { Stored } from '../../storage/stored.ts'

const lastVote = new Stored<Vote | null>(
  'mazeroom.vote.1',
  v.nullable(v.object({ poll: v.string(), cell: v.strictTuple([v.number(), v.number()]) })),
  () => null,
)

export interface Tally {
  readonly cell: Point
  readonly votes: number
}

/** The answers to the host's question. An author has one vote, however many tabs they have. */
export class Voting {
  /** By author. A vote stays when its voter's phone goes to sleep. */
  private readonly ballots = signal<ReadonlyMap<string, Point>>(new Map())
  readonly mine = computed(() => this.ballots.value.get(this.people.me.value?.author ?? ''))
  readonly tallies = computed((): Tally[] => {
    const byCell = new Map<string, Tally>()
    for (const cell of this.ballots.value.values()) {
      byCell.set(cell.join(), { cell, votes: (byCell.get(cell.join())?.votes ?? 0) + 1 })
    }
    return [...byCell.values()]
  })
  readonly count = computed(() => this.tallies.value.reduce((sum, { votes }) => sum + votes, 0))

  readonly tool: Tool = {
    edits: false,
    cursor: 'pointer',
    press: onClick((context, cell) => this.choose(context, cell)),
  }

  constructor(
    private readonly people: People,
    private readonly poll: ReadonlySignal<Poll | null>,
  ) {
    computed(() => poll.value?.id).subscribe((id) => {
      this.ballots.value = new Map()
      const vote = lastVote.read()
      if (vote && vote.poll === id) this.cast(vote)
    })
    effect(() => {
      for (const { id, author } of people.others.value) {
        const vote = people.whereabouts.value.get(id)?.vote
        if (vote && vote.poll === poll.value?.id) this.record(author, vote.cell)
      }
    })
  }

  votesFor(cell: Point): number {
    return this.tallies.value.find((tally) => samePoint(tally.cell, cell))?.votes ?? 0
  }

  private choose({ shared, notices }: ToolContext, cell: Point): void {
    const poll = this.poll.peek()
    const maze = shared.maze.peek()
    const index = indexOf(maze, cell)
    if (!poll || poll.isRevealed) return
    // A search never holds T: entering it is arriving on L.
    const teleporter = activeTeleporter(maze)
    if (isSolid(maze, index)) notices.hint('A search never enters a wall. Choose another cell.')
    else
      this.cast({
        poll: poll.id,
        cell: pointOf(maze, index === teleporter?.from ? teleporter.to : index),
      })
  }

  private cast(vote: Vote): void {
    lastVote.write(vote)
    this.people.show({ vote })
    this.record(this.people.me.peek()?.author ?? '', vote.cell)
  }

  private record(author: string, cell: Point): void {
    const known = this.ballots.peek().get(author)
    if (!known || !samePoint(known, cell))
      this.ballots.value = new Map(this.ballots.peek()).set(author, cell)
  }
}
