// What a client sends is defined by a schema, with which the server parses it. These are their parts.
// The page imports only the types, so that it does not load the schemas.

import * as v from 'valibot'
import { between } from '../document/edit-schema.ts'
import type { Area, Point } from '../maze/geometry.ts'
import { MAX_SIDE } from '../maze/maze.ts'

export type Parsed<Schema extends v.GenericSchema> = Readonly<v.InferOutput<Schema>>

const distance = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6))
const length = v.pipe(distance, v.gtValue(0))
const gridLine = between(0, MAX_SIDE)

export const word = v.pipe(v.string(), v.maxLength(100))
export const count = between(0, Number.MAX_SAFE_INTEGER)
export const position: v.GenericSchema<Point> = v.strictTuple([distance, distance])
export const gridPoint: v.GenericSchema<Point> = v.strictTuple([gridLine, gridLine])
export const view: v.GenericSchema<Area> = v.object({
  x: distance,
  y: distance,
  width: length,
  height: length,
})
