// The one place that decides where text and markers stand in their cells. It works in CSS pixels.

import { type Area, areaOverlap, type Point, type Size } from '../../../common/maze/geometry.ts'
import type { View } from '../viewport.ts'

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
  marker: { row: 1, column: 1, share: 0.78, least: 14, height: 1 },
  /** One of so many goals that, zoomed out, they would bury the maze. */
  smallMarker: { row: 1, column: 1, share: 0.78, least: 4, height: 1 },
  /** A vote, a walker or a mistake. */
  badge: { row: 1, column: 1, share: 0.3, least: 9, height: 2 },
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
const KINDS: Readonly<Record<LabelKind, Kind>> = LABEL_KINDS

export interface CellLabel {
  readonly kind: LabelKind
  readonly cell: Point
  /** The characters to make room for. Labels with the same length get the same font. */
  readonly length: number
}

export interface LabelBox extends Area {
  /** The font's size, or a marker's side. */
  readonly em: number
}

/** In ems. */
const DIGIT = { width: 0.58, height: 0.9 }
/** The part of a text's box that stays blank, in ems. */
export const PADDING = 0.3
/** The share of a cell that is left free on each side, for thin walls. */
const INSET = 0.05
/** T, L and the start come first, and only they can hide another marker. */
const TOP_MARKERS = 3

/** Whether a label would be shown in a cell that it had to itself. */
export function labelFits(kind: LabelKind, length: number, cellSize: number): boolean {
  return arrange([{ kind, length }], cellSize)[0] !== undefined
}

/**
 * The labels that can be shown, each with its box on the screen. No box overlaps another, except a
 * marker's with a marker's. Of labels of one kind, the earlier has priority.
 */
export function layOutLabels<Label extends CellLabel>(
  labels: readonly Label[],
  view: View,
  screen: Size,
): Map<Label, LabelBox> {
  const ranked = Object.keys(KINDS).flatMap((kind) => labels.filter((one) => one.kind === kind))
  const inCells = placeInCells(ranked, view)
  const placed = new Map<Label, LabelBox>()
  /** The boxes that do not lie within their own cell. */
  const outside: LabelBox[] = []
  const markers: LabelBox[] = []
  for (const label of ranked) {
    const { kind, cell } = label
    const isMarker = kind === 'marker' || kind === 'smallMarker'
    let box = inCells.get(label)
    if (box && !isMarker && !isClear(box, outside)) box = undefined
    if (!box && !KINDS[kind].from) {
      const centre = [view.x + (cell[0] + 0.5) * view.size, view.y + (cell[1] + 0.5) * view.size]
      const { width, height, em } = measure(label, KINDS[kind].least)
      const over = { x: centre[0] - width / 2, y: centre[1] - height / 2, width, height, em }
      box = isMarker ? lookOut(over, markers) : stepAside(over, [...placed.values()], screen)
      if (box) outside.push(box)
    }
    if (box) placed.set(label, box)
    if (box && isMarker && markers.length < TOP_MARKERS) markers.push(box)
  }
  return placed
}

function placeInCells<Label extends CellLabel>(
  ranked: readonly Label[],
  view: View,
): Map<Label, LabelBox> {
  const cells = new Map<number, Label[]>()
  for (const label of ranked) {
    const key = (label.cell[1] << 16) + label.cell[0]
    cells.set(key, [...(cells.get(key) ?? []), label])
  }
  // Thousands of cells have only a few different sets of labels.
  const known = new Map<string, (LabelBox | undefined)[]>()
  const boxes = new Map<Label, LabelBox>()
  for (const labels of cells.values()) {
    const key = labels.map(({ kind, length }) => kind + length).join()
    const arranged = known.get(key) ?? arrange(labels, view.size)
    known.set(key, arranged)
    const [x, y] = labels[0].cell
    arranged.forEach((box, at) => {
      if (box) boxes.set(labels[at], moved(box, view.x + x * view.size, view.y + y * view.size))
    })
  }
  return boxes
}

type Text = Omit<CellLabel, 'cell'>
type Slotted = Text & Pick<Kind, 'row' | 'column'>

/** Takes one cell's labels in order, and keeps each that leaves those before it readable. */
function arrange(labels: readonly Text[], size: number): (LabelBox | undefined)[] {
  let boxes = new Map<Slotted, LabelBox>()
  const slotted = labels.map(({ kind, length }) => {
    const { row, column, from = 0 } = KINDS[kind]
    const kept = [...boxes.keys()]
    // A number makes way for a marker or a badge. Those stand side by side.
    const makesWay = from && column === 1 && kept.some((one) => !KINDS[one.kind].from)
    const label: Slotted = { kind, length, row: makesWay ? 0 : row, column }
    // Three numbers in a row would read as one.
    const isTaken =
      from && kept.some((one) => one.row === label.row && [column, 1].includes(one.column))
    if (size >= from && !isTaken) boxes = fit([...kept, label], size) ?? boxes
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

function measure({ kind, length }: Text, em: number): LabelBox {
  const { height = DIGIT.height } = KINDS[kind]
  const width = Math.max(height, length * DIGIT.width + PADDING)
  return { x: 0, y: 0, width: width * em, height: height * em, em }
}

/** Zoomed out, a marker can lie under one that is many cells away. It then looks out at a corner. */
function lookOut(box: LabelBox, above: readonly LabelBox[]): LabelBox {
  const { x, y, em } = box
  const covers = above.filter((other) => Math.hypot(other.x - x, other.y - y) < em * 0.75).length
  if (covers === 0) return box
  const side = em * 0.6
  const across = covers % 2 ? -0.3 : 0.7
  return { x: x + across * em, y: y + 0.7 * em, width: side, height: side, em: side }
}

/**
 * The nearest clear place for a badge: over its cell, or on the screen up to two boxes away. It
 * moves aslant, because straight beside its cell it would seem to be on the next one.
 */
function stepAside(box: LabelBox, taken: readonly Area[], screen: Size): LabelBox | undefined {
  if (isClear(box, taken)) return box
  const steps = [1, -1, 2, -2]
  return steps
    .flatMap((across) => steps.map((up) => [across * box.width, -up * box.height]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([dx, dy]) => moved(box, dx, dy))
    .find((spot) => isOn(screen, spot) && isClear(spot, taken))
}

function isOn(screen: Size, { x, y, width, height }: Area): boolean {
  return x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height
}

function isClear(box: Area, others: readonly Area[]): boolean {
  return !others.some((other) => areaOverlap(box, other))
}

function moved({ x, y, width, height, em }: LabelBox, dx: number, dy: number): LabelBox {
  return { x: x + dx, y: y + dy, width, height, em }
}
