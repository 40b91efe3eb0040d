import * as v from 'valibot'
import type { Moves, Vote } from '../../../common/protocol/lesson.ts'
import { Stored } from '../../storage/stored.ts'

/** A vote and a walk that the server may not have yet. The browser keeps them through a reload. */
export class Unsent {
  readonly vote = new Stored<Vote | null>(
    'mazeroom.vote.2',
    v.nullable(v.object({ question: v.string(), cell: v.strictTuple([v.number(), v.number()]) })),
    () => null,
  )
  readonly walk = new Stored<Moves | null>(
    'mazeroom.race.2',
    v.nullable(v.object({ race: v.string(), moves: v.string() })),
    readFirstVersion,
  )
}

/** Version 1 held the cells of the walk. Its vote was for a question that no server has stored. */
function readFirstVersion(): Moves | null {
  const trail = v.array(v.object({ at: v.number(), entered: v.number() }))
  const schema = v.nullable(v.object({ race: v.string(), trail }))
  const kept = new Stored('mazeroom.race.1', schema, () => null).read()
  if (!kept) return null
  const offsets = kept.trail.slice(1).map(({ entered }, before) => entered - kept.trail[before].at)
  const letters = offsets.map((by) => (by === 1 ? 'R' : by === -1 ? 'L' : by > 0 ? 'D' : 'U'))
  return { race: kept.race, moves: letters.join('') }
}
