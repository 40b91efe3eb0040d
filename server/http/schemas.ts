import * as v from 'valibot'
import { authorSchema, between, bytesSchema, tabSchema } from '../../common/document/edit-schema.ts'
import { MAX_SIDE } from '../../common/maze/maze.ts'
import type { JoinRequest } from '../../common/protocol/messages.ts'
import { type Presence, SHAPES } from '../../common/protocol/presence.ts'
import { profileSchema } from '../../common/protocol/profile.ts'
import {
  type HostCommand,
  MAX_VERSION_NAME_LENGTH,
  type VersionCommand,
} from '../../common/protocol/requests.ts'
import { SEARCH_NAMES } from '../../common/search/names.ts'
import type { DecodedPushMessage } from '../rooms/push-queue.ts'

// What clients send is parsed here, once. Edits have their own check in common/document.

const word = v.pipe(v.string(), v.maxLength(100))
const distance = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6))
const length = v.pipe(distance, v.gtValue(0))
const position = v.strictTuple([distance, distance])
const view = v.object({ x: distance, y: distance, width: length, height: length })
const count = between(0, Number.MAX_SAFE_INTEGER)
/** Room for thousands of lanes. */
const vector = v.pipe(
  bytesSchema,
  v.check((bytes) => bytes.length <= 64_000),
)
const gridLine = between(0, MAX_SIDE)
const gridPoint = v.strictTuple([gridLine, gridLine])

export const presenceSchema: v.GenericSchema<unknown, Presence> = v.object({
  cursor: v.optional(v.nullable(position)),
  view: v.optional(view),
  sketch: v.optional(
    v.nullable(
      v.object({ shape: v.picklist(SHAPES), thin: v.boolean(), from: gridPoint, to: gridPoint }),
    ),
  ),
  ping: v.optional(gridPoint),
  presentation: v.nullish(
    v.object({
      searches: v.pipe(v.array(v.picklist(SEARCH_NAMES)), v.minLength(1), v.maxLength(2)),
      step: count,
      poll: v.nullable(v.object({ id: word, isRevealed: v.boolean() })),
    }),
  ),
  vote: v.nullish(v.object({ poll: word, cell: gridPoint })),
  walker: v.nullish(
    v.object({
      race: v.nullable(word),
      cell: gridPoint,
      steps: count,
      cost: count,
      hasArrived: v.boolean(),
    }),
  ),
})

export const pushSchema: v.GenericSchema<unknown, DecodedPushMessage> = v.object({
  epoch: word,
  update: v.union([
    v.pipe(
      v.string(),
      v.transform((text) => Buffer.from(text, 'base64')),
    ),
    bytesSchema,
  ]),
})

/** The one field that every version of the protocol has. */
export const protocolSchema = v.object({ protocol: v.number() })

export const joinSchema: v.GenericSchema<unknown, JoinRequest> = v.object({
  protocol: v.number(),
  room: v.string(),
  key: v.string(),
  secret: v.pipe(word, v.minLength(16)),
  profile: profileSchema,
  progress: v.nullable(v.object({ epoch: word, vector })),
  tabs: v.pipe(v.array(tabSchema), v.maxLength(100)),
})

export const hostSchema: v.GenericSchema<unknown, HostCommand> = v.variant('type', [
  v.object({ type: v.picklist(['freeze', 'thaw']) }),
  v.object({ type: v.picklist(['hide-solution', 'show-solution', 'start-race', 'end-race']) }),
  v.object({ type: v.picklist(['give-pen', 'take-pen']), author: authorSchema }),
  v.object({ type: v.picklist(['remove', 'readmit']), author: authorSchema }),
  v.object({ type: v.literal('summon'), view }),
  v.object({ type: v.literal('replace-link'), role: v.picklist(['edit', 'view']) }),
  v.object({ type: v.literal('delete-room') }),
])

export const versionCommandSchema: v.GenericSchema<unknown, VersionCommand> = v.variant('type', [
  v.object({
    type: v.literal('name'),
    name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_VERSION_NAME_LENGTH)),
    instant: v.optional(v.object({ epoch: count, clock: count, lane: count })),
  }),
  v.object({ type: v.literal('remove'), id: word }),
])

export const epochSchema: v.GenericSchema<number> = count
