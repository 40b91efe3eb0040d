// The one place that decides where text and markers stand in their cells. It works in CSS pixels.

import { type Area, areaOverlap, type Point, type Size } from '../../../common/maze/geometry.ts'
import type { Grid } from '../../../common/maze/grid/grid.ts'
import { toScreen, type View } from '../viewport.ts'
import {
  arrange,
  type CellLabel,
  INSET,
  KINDS,
  type LabelBox,
  labelFits,
  measure,
  moved,
} from './cell-labels.ts'

/** T, L and the start come first, and only they can hide another marker. */
const TOP_MARKERS = 3
/** A tag's font as a share of the cell and in pixels, and its height in ems. */
const TAG = { share: 0.27, least: 9, height: 1.3 }
/** How far a tag's middle may be from its cell's, across and down, as a share of the cell. */
const TAG_OFFSETS = [0.42, 0.55, 0.68]
/** The font of a badge that stands beside its cell. */
const LARGEST_ASIDE = 16
/** What stands outside its cell keeps this far from the edge of the screen. */
const SCREEN_MARGIN = 4

/**
 * The labels that can be shown, each with its box on the screen. No box overlaps another, except a
 * marker's with a marker's or with its own tags. Of labels of one kind, the earlier has priority.
 */
export function layOutLabels<Label extends CellLabel>(
  labels: readonly Label[],
  view: View,
  screen: Size,
  grid: Pick<Grid, 'centre'>,
): Map<Label, LabelBox> {
  const spot: Spotter = (cell) => toScreen(view, grid.centre(cell))
  const ranked = Object.keys(KINDS).flatMap((kind) => labels.filter((one) => one.kind === kind))
  const cells = new Map<number, Label[]>()
  for (const label of ranked)
    cells.set(keyOf(label.cell), [...(cells.get(keyOf(label.cell)) ?? []), label])
  const inCells = placeInCells(cells.values(), view, spot)
  const placed = new Map<Label, LabelBox>()
  /** The boxes that do not lie within their own cell. */
  const outside: LabelBox[] = []
  const markers: LabelBox[] = []
  for (const label of ranked) {
    let box = inCells.get(label)
    if (box && !isMarker(label) && !isClear(box, outside)) box = undefined
    if (!box && !KINDS[label.kind].from) {
      const { share, least } = KINDS[label.kind]
      const em = Math.max(
        least,
        Math.min(share * view.size, isMarker(label) ? Infinity : LARGEST_ASIDE),
      )
      const over = centredOn(measure(label, em), spot(label.cell))
      box = isMarker(label)
        ? lookOut(over, markers)
        : stepAside(over, [...placed.values()], view.size, screen)
      if (box) outside.push(box)
    }
    if (box) placed.set(label, box)
    if (box && isMarker(label) && markers.length < TOP_MARKERS) markers.push(box)
  }
  // Tags come last, because they take only the room that the neighbours leave.
  for (const inCell of cells.values()) {
    if (!isMarker(inCell[0]) || inCell.length === 1) continue
    const [x, y] = inCell[0].cell
    const near = AROUND.flatMap(([dx, dy]) => cells.get(keyOf([x + dx, y + dy])) ?? [])
    const taken = [...outside, ...near.flatMap((one) => placed.get(one) ?? [])]
    const others = taken.filter((box) => box !== placed.get(inCell[0]))
    for (const [label, box] of placeTags(inCell, spot(inCell[0].cell), others, view, screen))
      placed.set(label, box)
  }
  return placed
}

/** Where a cell's centre is on the screen. */
type Spotter = (cell: Point) => Point

/** Two tags can meet in the cell between their own. */
const NEAR = [-2, -1, 0, 1, 2]
const AROUND = NEAR.flatMap((dx) => NEAR.map((dy): Point => [dx, dy]))

function keyOf([x, y]: Point): number {
  return (y << 16) + x
}

function isMarker({ kind }: CellLabel): boolean {
  return kind === 'marker' || kind === 'smallMarker'
}

function placeInCells<Label extends CellLabel>(
  cells: Iterable<readonly Label[]>,
  view: View,
  spot: Spotter,
): Map<Label, LabelBox> {
  // Thousands of cells have only a few different sets of labels.
  const known = new Map<string, (LabelBox | undefined)[]>()
  const boxes = new Map<Label, LabelBox>()
  for (const all of cells) {
    // A marker has its cell to itself, so that its size never changes.
    const labels = isMarker(all[0]) ? [all[0]] : all
    const key = labels.map(({ kind, length }) => kind + length).join()
    const arranged = known.get(key) ?? arrange(labels, view.size)
    known.set(key, arranged)
    const [x, y] = spot(labels[0].cell).map((middle) => middle - view.size / 2)
    arranged.forEach((box, at) => {
      if (box) boxes.set(labels[at], moved(box, x, y))
    })
  }
  return boxes
}

/** The texts of a marker's cell, each on the marker's corner: reaching out of the cell if it can. */
function placeTags<Label extends CellLabel>(
  labels: readonly Label[],
  centre: Point,
  taken: readonly Area[],
  view: View,
  screen: Size,
): Map<Label, LabelBox> {
  const texts = labels.filter(
    ({ kind, length }) => KINDS[kind].from && labelFits(kind, length, view.size),
  )
  const middle = texts.find(({ kind }) => KINDS[kind].column === 1)
  const middleColumns = texts.some(({ kind }) => KINDS[kind].row === 0) ? [1] : [2, 0]
  // A tag that missed this would seem to belong to another cell.
  const side = view.size * (1 - 2 * INSET)
  const core = centredOn({ x: 0, y: 0, width: side, height: side, em: 0 }, centre)
  const tags = new Map<Label, LabelBox>()
  for (const label of texts) {
    const { row, column } = KINDS[label.kind]
    if (column === 1 && label !== middle) continue
    const columns = label === middle ? middleColumns : [column]
    // Without an offset, they lie within the cell.
    const spots = (em: number, offset?: number): LabelBox[] => {
      const box = { ...measure(label, em), height: TAG.height * em }
      const { x, y, width, height } = centredOn(box, centre)
      const [across, down] = [width, height].map((length) =>
        offset ? offset * view.size : (view.size - length) / 2,
      )
      const top = y + (row === 2 ? down : -down)
      return columns.map((at) => ({ ...box, x: x + (at - 1) * across, y: top, isTag: true }))
    }
    const smallest = KINDS[label.kind].least
    const usual = Math.max(TAG.least, TAG.share * view.size)
    const others = [...taken, ...tags.values()]
    const spot =
      TAG_OFFSETS.flatMap((offset) => [...spots(usual, offset), ...spots(smallest, offset)]).find(
        (box) => isOn(screen, box) && areaOverlap(box, core) && isClear(box, others),
      ) ?? spots(smallest).find((box) => isClear(box, others))
    if (spot) tags.set(label, spot)
  }
  return tags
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
function stepAside(
  box: LabelBox,
  taken: readonly Area[],
  cellSize: number,
  screen: Size,
): LabelBox | undefined {
  if (isClear(box, taken)) return box
  // Far enough to clear whatever fills the cell.
  const stepFor = (length: number): number =>
    Math.max(length, (length + cellSize * (1 - 2 * INSET)) / 2)
  const steps = [1, -1, 2, -2]
  return steps
    .flatMap((across) =>
      steps.map((up) => [across * stepFor(box.width), -up * stepFor(box.height)]),
    )
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([dx, dy]) => moved(box, dx, dy))
    .find((spot) => isOn(screen, spot) && isClear(spot, taken))
}

function centredOn(box: LabelBox, [left, top]: Point): LabelBox {
  return moved(box, left - box.width / 2, top - box.height / 2)
}

function isOn(screen: Size, { x, y, width, height }: Area): boolean {
  return Math.min(x, y, screen.width - x - width, screen.height - y - height) >= SCREEN_MARGIN
}

function isClear(box: Area, others: readonly Area[]): boolean {
  return !others.some((other) => areaOverlap(box, other))
}
