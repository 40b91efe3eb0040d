import { describePlace, MazeError, type Place } from '../../maze/error.ts'
import type { Teleporter } from '../../maze/maze.ts'

export interface Mark {
  readonly index: number
  readonly place: Place
}

/** The one mark of a kind that a maze has at most one of. */
export function onlyMark(marks: readonly Mark[], name: string): Mark | undefined {
  if (marks.length < 2) return marks[0]
  const first = describePlace(marks[0].place).toLowerCase()
  throw new MazeError(
    `A second ${name}: a maze has only one. The first is at ${first}.`,
    marks[1].place,
  )
}

export function pairOf(teleporters: readonly Mark[], landings: readonly Mark[]): Teleporter | null {
  const from = onlyMark(teleporters, 'teleporter (T)')
  const to = onlyMark(landings, 'landing (L)')
  if (from && to) return { from: from.index, to: to.index }
  if (from) throw new MazeError('This teleporter (T) has no landing (L).', from.place)
  if (to) throw new MazeError('This landing (L) has no teleporter (T).', to.place)
  return null
}
