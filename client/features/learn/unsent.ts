import * as v from 'valibot'
import type { Moves, Vote } from '../../../common/protocol/lesson.ts'
import { Stored } from '../../storage/stored.ts'

/** One author's part of what the browser keeps. */
export interface Kept<Value> {
  read(): Value | null
  write<Written extends Value | null>(value: Written): Written
}

interface Owned<Value> {
  /** Version 1 did not say. */
  readonly author?: string
  readonly value: Value | null
}

function owned<Value>(
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Owned<Value>> {
  return v.object({ author: v.optional(v.string()), value: v.nullable(value) })
}

/** A vote and a walk that the server may not have yet. The browser keeps them through a reload. */
export class Unsent {
  private readonly vote = new Stored<Owned<Vote>>(
    'mazeroom.vote.2',
    owned(v.object({ question: v.string(), cell: v.strictTuple([v.number(), v.number()]) })),
    () => ({ value: null }),
  )
  private readonly walk = new Stored<Owned<Moves>>(
    'mazeroom.race.2',
    owned(v.object({ race: v.string(), moves: v.string() })),
    () => ({ value: readFirstVersion() }),
  )

  /** The same browser is another author in another room, and after it has forgotten this one. */
  of(author: string): { readonly vote: Kept<Vote>; readonly walk: Kept<Moves> } {
    return { vote: keptBy(author, this.vote), walk: keptBy(author, this.walk) }
  }
}

/** For a page that neither votes nor walks, and must store nothing. */
export const NOTHING_KEPT: Pick<Unsent, 'of'> = {
  of() {
    const nothing = { read: () => null, write: <Written>(value: Written) => value }
    return { vote: nothing, walk: nothing }
  },
}

function keptBy<Value>(author: string, stored: Stored<Owned<Value>>): Kept<Value> {
  return {
    read(): Value | null {
      const { author: owner = author, value } = stored.read()
      return owner === author ? value : null
    },
    write<Written extends Value | null>(value: Written): Written {
      stored.write({ author, value })
      return value
    },
  }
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
