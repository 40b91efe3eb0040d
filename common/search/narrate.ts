import { cellName } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { counted, formatNumber } from '../words.ts'
import { isJump } from './graph.ts'
import { SEARCHES, type SearchName } from './names.ts'
import { Side } from './snapshot.ts'
import { scoresAt, type Tree, type TreeState, UNSEEN } from './tree.ts'

const AND = new Intl.ListFormat('en-GB')

export function narrateBeginning(maze: Maze, name: SearchName, trees: readonly Tree[]): string {
  const [[start], goals] = trees.map((tree) => tree.graph.roots)
  if (start === undefined) return 'A wall covers the start, so there is nothing to expand.'
  const first = start === maze.start ? 'the start' : 'L, as the start is on T'
  const holding = `${SEARCHES[name].container} holds ${cellName(maze, start)}, ${first}`
  if (name === 'jps' && maze.grid !== 'square')
    return `The ${holding}. Only squares have jumps, so here it is plain A*.`
  return goals
    ? `One ${holding}; the other holds ${counted(goals.length, 'goal')}.`
    : `The ${holding}.`
}

/** What expanding `cell` did, given its tree just afterwards. */
export function narrateStep(
  name: SearchName,
  state: TreeState,
  cell: number,
  alone: boolean,
): string {
  const { maze, side } = state.tree.graph
  const who = alone ? 'Took' : `The ${side === Side.Start ? 'start' : 'goal'}'s side took`
  const took = `${who} ${cellName(maze, cell)} ${whence(name, state, cell)}`
  if (alone && maze.goals.includes(cell)) return `${took}: it is a goal, so the search ends.`
  return `${took} and ${effects(state, cell)}.`
}

function whence(name: SearchName, state: TreeState, cell: number): string {
  const { container } = SEARCHES[name]
  if (container === 'queue') return 'from the front of the queue'
  if (container === 'stack') return 'from the top of the stack'
  const { g, h, f } = scoresAt(state, cell)
  const [letter, terms] = f !== null ? ['f', [g, h]] : g !== null ? ['g', [g]] : ['h', [h]]
  const sum = terms.map((term) => formatNumber(term ?? 0)).join(' + ')
  return `from the heap for its least ${letter} (${sum})`
}

function effects({ tree, step }: TreeState, cell: number): string {
  const added: string[] = []
  const relinked: string[] = []
  tree.graph.forEachLink(cell, tree.linkAt(cell, step), (next, link) => {
    if (tree.linkAt(next, step) !== link) return
    const list = tree.linkAt(next, step - 1) === UNSEEN ? added : relinked
    const passed = tree.graph.between(next, link).length
    const leap = passed > 0 ? ` by a jump of ${formatNumber(passed + 1)}` : ''
    list.push(cellName(tree.graph.maze, next) + (isJump(link) ? ' through the teleporter' : leap))
  })
  const again = AND.format(relinked)
  const clauses = [
    added.length > 0 && `added ${AND.format(added)}`,
    relinked.length > 0 &&
      (tree.strategy.keeps === 'latest' ? `moved ${again} up` : `found a cheaper way to ${again}`),
  ]
  return clauses.filter(Boolean).join('; it also ') || 'found nothing new'
}
