import { promisify } from 'node:util'
import { deflateRaw } from 'node:zlib'
import { decodeAny, encodeAny } from 'lib0/buffer'
import * as v from 'valibot'
import { bytesSchema } from '../../../common/document/edit-schema.ts'
import type { Progress } from '../../../common/document/replica.ts'
import {
  type GroupMember,
  type GroupNews,
  type GroupProgress,
  groupProgressSchema,
} from '../../../common/protocol/groups.ts'
import { MAX_GROUP_CELLS } from '../../../common/protocol/limits.ts'
import type { Answer, OverviewNews } from '../../../common/protocol/requests.ts'
import type { Bucket } from '../../limits/bucket.ts'
import type { EditLog } from '../log/edit-log.ts'
import type { Handled, RequestContext } from '../requests/request.ts'

/** Holds the state vectors of the most groups, each with the most lanes. */
const MAX_PROGRESS_BYTES = 300_000

export const encodedProgressSchema: v.GenericSchema<unknown, GroupProgress> = v.pipe(
  bytesSchema,
  v.maxLength(MAX_PROGRESS_BYTES),
  v.transform(decodeOrNull),
  groupProgressSchema,
)

/** The host is told of every group, and everyone else of the one on the projector. */
export async function readOverview(
  { asker, state, rooms }: RequestContext,
  progress: GroupProgress,
  allowance: Bucket,
): Promise<Handled<Uint8Array>> {
  const { groupRooms = [], rules } = state.access
  const read = (number: number): Promise<Answer<GroupNews>> =>
    rooms.ask<GroupNews>(groupRooms[number - 1], asker, 'watch', async (group) => {
      // It is charged group by group, because one connection's requests may overlap.
      if (allowance.isEmpty) return { failure: 'too-fast' }
      const value = describeGroup(
        group,
        number,
        progress.find((one) => one.number === number),
      )
      if (value.edits && value.edits !== 'too-large') allowance.spend(value.edits.update.length)
      return { value }
    })
  const numbers = groupRooms
    .map((_, at) => at + 1)
    .filter((number) => asker.role === 'host' || number === rules.groups?.shown)
  return async () => {
    const answers = await Promise.all(numbers.map(read))
    const news: OverviewNews = answers.map((answer, at) =>
      'value' in answer ? answer.value : { number: numbers[at], ...answer },
    )
    // Edits are much alike. Deflated, a busy lab's news mostly fits one message, and needs no pieces.
    return { value: await promisify(deflateRaw)(encodeAny(news)) }
  }
}

function describeGroup(
  { state: { access, edits }, roster }: RequestContext,
  number: number,
  known: Progress | undefined,
): GroupNews {
  const people = new Map<string, GroupMember>()
  for (const { author, name, colour, program } of roster.people())
    if (!program) people.set(author, { author, name, colour })
  return {
    number,
    epoch: edits.current.id,
    rules: access.rules,
    people: [...people.values()],
    edits: editsSince(edits, known),
  }
}

function editsSince({ current, cellCount }: EditLog, known?: Progress): GroupNews['edits'] {
  if (cellCount > MAX_GROUP_CELLS) return 'too-large'
  const vector = known?.epoch === current.id ? known.vector : null
  if (vector && Buffer.compare(vector, current.document.stateVector()) === 0) return null
  const rest = vector && current.document.encodeSince(vector)
  return { update: rest ?? current.encode(), whole: !rest }
}

function decodeOrNull(bytes: Uint8Array): unknown {
  try {
    return decodeAny(bytes)
  } catch {
    return null
  }
}
