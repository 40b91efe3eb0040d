import * as v from 'valibot'
import { between, bytesSchema, tabSchema } from '../../common/document/edit-schema.ts'
import { MAX_SIDE } from '../../common/maze/maze.ts'
import { profileSchema } from '../../common/profile.ts'
import { type JoinRequest, type Presence, SHAPES } from '../../common/protocol.ts'

// What clients send is parsed here, once. Edits have their own check in common/document.

const word = v.pipe(v.string(), v.maxLength(100))
const distance = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6))
const length = v.pipe(distance, v.gtValue(0))
const position = v.strictTuple([distance, distance])
const gridLine = between(0, MAX_SIDE)
const gridPoint = v.strictTuple([gridLine, gridLine])

export const presenceSchema: v.GenericSchema<unknown, Presence> = v.object({
  cursor: v.optional(v.nullable(position)),
  view: v.optional(v.object({ x: distance, y: distance, width: length, height: length })),
  sketch: v.optional(
    v.nullable(
      v.object({ shape: v.picklist(SHAPES), thin: v.boolean(), from: gridPoint, to: gridPoint }),
    ),
  ),
  ping: v.optional(gridPoint),
})

/** The one field that every version of the protocol has. */
export const versionSchema = v.object({ protocol: v.number() })

export const joinSchema: v.GenericSchema<unknown, JoinRequest> = v.object({
  protocol: v.number(),
  room: v.string(),
  key: v.string(),
  secret: v.pipe(word, v.minLength(16)),
  profile: profileSchema,
  progress: v.nullable(v.object({ epoch: word, vector: bytesSchema })),
  tabs: v.pipe(v.array(tabSchema), v.maxLength(100)),
})
