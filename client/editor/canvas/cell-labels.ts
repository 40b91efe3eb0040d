// The kinds of label, and how one cell's labels share it. It works in CSS pixels.

import type { Area, Point } from '../../../common/maze/geometry.ts'
import { SMALLEST_MARKER } from '../viewport.ts'

/** 0 is the top or the left, 1 the middle, and 2 the bottom or the right. */
type Third = 0 | 1 | 2

interface Kind {
  readonly row: Third
  readonly column: Third
  /** Its font's size, or a marker's side, as a share of the cell's. */
  readonly share: number
  /** Pixels on top of that, which count in a small cell. */
  readonly extra?: number
  /** The share of the cell's width that it keeps to, unless that makes it too small. */
  readonly span?: number
  /** The smallest size at which it can be read. */
  readonly least: number
  /** The smallest cell that shows it. Without one, it is shown at any zoom and may outgrow its cell. */
  readonly from?: number
  /** In ems. Without it, that of digits. */
  readonly height?: number
}

const NUMBER = {
  row: 1,
  column: 1,
  share: 0.28,
  extra: 3.5,
  span: 0.74,
  least: 8,
  from: 18,
} as const
const CORNER = { share: 0.25, least: 8, from: 18 } as const

/** In order of priority. A cell that is short of room drops its labels from the end of this list. */
export const LABEL_KINDS = {
  marker: { row: 1, column: 1, share: 0.78, least: SMALLEST_MARKER, height: 1 },
  /** One of so many goals that, zoomed out, they would bury the maze. */
  smallMarker: { row: 1, column: 1, share: 0.78, least: 4, height: 1 },
  /** A vote, a walker or a mistake. */
  badge: { row: 1, column: 1, share: 0.3, least: 10, height: 2 },
  index: { ...CORNER, row: 2, column: 0, share: 0.21, least: 7 },
  step: { ...NUMBER, height: 1.2 },
  score: NUMBER,
  distance: NUMBER,
  /** What a mouse has written. */
  note: { ...CORNER, row: 0, column: 0, height: 1.2 },
  cost: { ...CORNER, row: 2, column: 2, share: 0.28 },
  costSoFar: { ...CORNER, row: 0, column: 0, from: 33 },
  estimate: { ...CORNER, row: 0, column: 2, from: 33 },
} satisfies Record<string, Kind>

export type LabelKind = keyof typeof LABEL_KINDS
export const KINDS: Readonly<Record<LabelKind, Kind>> = LABEL_KINDS

export interface CellLabel {
  readonly kind: LabelKind
  readonly cell: Point
  /** The characters to make room for. Labels with the same length get the same font. */
  readonly length: number
}

export interface LabelBox extends Area {
  /** The font's size, or a marker's side. */
  readonly em: number
  /** It lies on the rim of its cell's marker, and needs a plate. */
  readonly isTag?: true
}

/** In ems. */
const DIGIT = { width: 0.58, height: 0.9 }
/** The part of a text's box that stays blank, in ems. */
export const PADDING = 0.3
/** The share of a cell that is left free on each side, for thin walls. */
export const INSET = 0.05
/** In a smaller cell, a cost would be squeezed against the number in the middle. */
const COST_SHARES_FROM = 22

/** Whether a label would be shown in a cell that it had to itself. */
export function labelFits(kind: LabelKind, length: number, cellSize: number): boolean {
  return arrange([{ kind, length }], cellSize)[0] !== undefined
}

type Text = Omit<CellLabel, 'cell'>
type Slotted = Text & Pick<Kind, 'row' | 'column'>

/** Takes one cell's labels in order, and keeps each that leaves those before it readable. */
export function arrange(labels: readonly Text[], size: number): (LabelBox | undefined)[] {
  let boxes = new Map<Slotted, LabelBox>()
  const slotted = labels.map(({ kind, length }) => {
    const { row, column, from = 0 } = KINDS[kind]
    const kept = [...boxes.keys()]
    // A number makes way for a badge.
    const makesWay = from && column === 1 && kept.some((one) => !KINDS[one.kind].from)
    const label: Slotted = { kind, length, row: makesWay ? 0 : row, column }
    // Three numbers in a row would read as one.
    const isTaken = kept.some((one) => one.row === label.row && [column, 1].includes(one.column))
    const isSqueezed =
      kind === 'cost' && size < COST_SHARES_FROM && kept.some((one) => one.column === 1)
    if (size >= from && !isTaken && !isSqueezed) boxes = fit([...kept, label], size) ?? boxes
    return label
  })
  return slotted.map((label) => boxes.get(label))
}

/** Shrinks the labels together until their three rows fit the cell. Null if they never do. */
function fit(labels: readonly Slotted[], size: number): Map<Slotted, LabelBox> | null {
  const inset = size * INSET
  const room = size - 2 * inset
  for (let scale = 1; scale > 0.2; scale -= 0.04) {
    const rows = [0, 1, 2].map((row) => {
      const members = labels.filter((one) => one.row === row).sort((a, b) => a.column - b.column)
      const boxes = members.map((label) => {
        const { share, extra = 0, span = 1 - 2 * INSET, least } = KINDS[label.kind]
        const largest = Math.min(share * size + extra, (span * size) / measure(label, 1).width)
        return measure(label, Math.max(least, largest * scale))
      })
      const widths = boxes.map(({ width }) => width)
      const columns = members.map(({ column }) => column)
      const height = Math.max(0, ...boxes.map((box) => box.height))
      return { members, boxes, height, lefts: lineUp(widths, columns, room) }
    })
    const heights = rows.map(({ height }) => height)
    const tops = lineUp(heights, [0, 1, 2], room)
    if (!tops || rows.some(({ lefts }) => !lefts)) continue
    return new Map(
      rows.flatMap(({ members, boxes, height, lefts }, row) =>
        boxes.map((box, at) => [
          members[at],
          moved(box, inset + (lefts?.[at] ?? 0), inset + tops[row] + (height - box.height) / 2),
        ]),
      ),
    )
  }
  return null
}

/** Where each length begins, as near to its third as the others let it. Null if `room` is too short. */
function lineUp(lengths: number[], thirds: Third[], room: number): number[] | null {
  let free = lengths.reduce((left, length) => left - length, room)
  // A label that is exactly as wide as the room may be a rounding error wider.
  if (free < -1e-9) return null
  let end = 0
  return lengths.map((length, at) => {
    const gap = Math.max(0, Math.min(free, ((room - length) * thirds[at]) / 2 - end))
    free -= gap
    end += gap + length
    return end - length
  })
}

export function measure({ kind, length }: Text, em: number): LabelBox {
  const { height = DIGIT.height } = KINDS[kind]
  const width = Math.max(height, length * DIGIT.width + PADDING)
  return { x: 0, y: 0, width: width * em, height: height * em, em }
}

export function moved({ x, y, width, height, em }: LabelBox, dx: number, dy: number): LabelBox {
  return { x: x + dx, y: y + dy, width, height, em }
}
