import * as v from 'valibot'
import { isCell } from '../maze/cell.ts'
import { GRID_NAMES } from '../maze/grid/list.ts'
import {
  MAX_GOALS,
  MAX_SIDE,
  MAX_TITLE_LENGTH,
  MAZE_KINDS,
  MIN_SIDE,
  MOVE_COUNTS,
} from '../maze/maze.ts'
import { keepsRules } from '../maze/rules.ts'
import { unpackMaze } from './change.ts'
import { type Action, type ClockedEdit, isSwitch } from './edit.ts'
import { isInk, isSecondInkByte } from './ink.ts'
import { isPacking } from './packing.ts'

export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
}

export const tabSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w-]{8,24}$/))

export const authorSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w-]{1,24}$/))

const counter = between(1, Number.MAX_SAFE_INTEGER)
const side = between(MIN_SIDE, MAX_SIDE)
const coordinate = between(0, MAX_SIDE - 1)
const index = between(0, MAX_SIDE * MAX_SIDE - 1)
const point = v.strictTuple([coordinate, coordinate])
const points = v.pipe(v.array(point), v.maxLength(MAX_GOALS))
const title = v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH))
export const bytesSchema = v.custom<Uint8Array>((input) => input instanceof Uint8Array)

const packedMaze = v.strictObject({
  kind: v.picklist(MAZE_KINDS),
  title,
  width: side,
  height: side,
  start: index,
  goals: v.pipe(v.array(index), v.maxLength(MAX_GOALS)),
  teleporter: v.nullable(v.strictObject({ from: index, to: index })),
  packedCells: bytesSchema,
  grid: v.exactOptional(v.picklist(GRID_NAMES)),
  moves: v.exactOptional(v.picklist(MOVE_COUNTS)),
})

const action = v.variant('type', [
  v.strictObject({
    type: v.literal('paint'),
    x: coordinate,
    y: coordinate,
    width: between(1, MAX_SIDE),
    height: between(1, MAX_SIDE),
    inks: bytesSchema,
    moreInks: v.exactOptional(bytesSchema),
  }),
  v.strictObject({
    type: v.literal('place'),
    start: v.optional(point),
    teleporter: v.optional(point),
    landing: v.optional(point),
    goals: v.optional(points),
    removeGoals: v.optional(points),
    addGoals: v.optional(points),
  }),
  v.strictObject({ type: v.literal('resize'), width: side, height: side }),
  v.strictObject({ type: v.literal('replace'), maze: packedMaze }),
  v.strictObject({ type: v.literal('remove-teleporter') }),
  v.strictObject({ type: v.literal('moves'), moves: v.picklist(MOVE_COUNTS) }),
  v.strictObject({ type: v.literal('rename'), title }),
  v.strictObject({ type: v.literal('revert'), author: authorSchema }),
  v.strictObject({ type: v.picklist(['undo', 'redo']), gesture: counter }),
])

const edit = v.strictObject({
  tab: tabSchema,
  n: counter,
  gesture: counter,
  time: between(0, Number.MAX_SAFE_INTEGER),
  clock: counter,
  action,
})

/** The edit, if `input` has the shape of one. Every peer can apply it if it `hasValidCells` too. */
export function parseEditShape(input: unknown): ClockedEdit | null {
  const { success, output } = v.safeParse(edit, input, { abortEarly: true })
  if (!success) return null
  const { n, gesture, action } = output
  // Otherwise an edit could be switched off by one that is ordered before it.
  return gesture <= n && (!isSwitch(action) || action.gesture < n) ? output : null
}

export function hasValidCells(action: Action): boolean {
  if (action.type === 'paint') {
    const { inks, moreInks } = action
    const count = action.width * action.height
    return (
      isPacking(inks, count, isInk) && (!moreInks || isPacking(moreInks, count, isSecondInkByte))
    )
  }
  if (action.type !== 'replace') return true
  const { packedCells, width, height } = action.maze
  return isPacking(packedCells, width * height, isCell) && keepsRules(unpackMaze(action.maze))
}
