// Painters write nothing in a cell themselves. They list labels, and `drawLabels` draws those that fit.

import { FLOOR } from '../../../common/maze/cell.ts'
import type { Point } from '../../../common/maze/geometry.ts'
import { terrainAt } from '../../../common/maze/maze.ts'
import { type CellLabel, type LabelBox, type LabelKind, labelFits, PADDING } from './cell-labels.ts'
import { layOutLabels } from './label-layout.ts'
import type { Scene } from './scene.ts'

export interface Label extends CellLabel {
  readonly text: string
  readonly colour: string
  /** The colour of a rounded plate behind the text. */
  readonly plate?: string
  /** Draws it in place of the plain text. */
  draw?(scene: Scene, place: Place): void
}

/** A label's box, in device pixels. */
export interface Place {
  readonly centre: Point
  readonly width: number
  readonly height: number
  readonly em: number
}

/** Lists a frame's labels. It may read signals, as a painter may. */
export type Labeller = (scene: Scene) => Label[]

export type PlacedLabels = ReadonlyMap<Label, LabelBox>

/** Takes all the labels of a frame at once, so that they can keep clear of each other. */
export function placeLabels(scene: Scene, labels: readonly Label[]): PlacedLabels {
  return layOutLabels(labels, scene.view, scene.screen, scene.grid)
}

/** Draws lines with a gap wherever they would strike through a number. */
export function drawAroundLabels(scene: Scene, placed: PlacedLabels, drawLines: () => void): void {
  const bare = [...placed].filter(([{ plate, draw }, { isTag }]) => !(plate || draw || isTag))
  if (bare.length === 0) {
    drawLines()
    return
  }
  const { ratio } = scene
  scene.layer((context) => {
    context.beginPath()
    context.rect(0, 0, context.canvas.width, context.canvas.height)
    for (const [, { x, y, width, height }] of bare)
      context.rect(x * ratio, y * ratio, width * ratio, height * ratio)
    context.clip('evenodd')
    drawLines()
  })
}

export function drawLabels(scene: Scene, labels: PlacedLabels): void {
  const { palette, ratio } = scene
  let font = 0
  // The first has priority, so where markers overlap it is drawn last, under the tags alone.
  // Text goes font by font.
  const placed = [...labels].reverse()
  const order = ([label, { isTag, em }]: (typeof placed)[number]): number =>
    label.draw ? 0 : isTag ? em : -em
  for (const [label, box] of placed.sort((a, b) => order(a) - order(b))) {
    const [width, height, em] = [box.width * ratio, box.height * ratio, box.em * ratio]
    const centre: Point = [box.x * ratio + width / 2, box.y * ratio + height / 2]
    const place = { centre, width, height, em }
    if (label.draw) {
      scene.layer(() => label.draw?.(scene, place))
      continue
    }
    // Setting a font makes the browser work out the page's styles there and then.
    if (font !== em) scene.setFont(em)
    font = em
    const plate = label.plate ?? (box.isTag && palette.floor)
    if (plate) {
      tracePlate(scene, place)
      scene.context.fillStyle = plate
      scene.context.fill()
    }
    if (box.isTag) {
      scene.context.strokeStyle = palette.ghost
      scene.context.lineWidth = ratio
      scene.context.stroke()
    }
    scene.context.fillStyle = label.colour
    scene.write(label.text, centre, em, width - PADDING * em)
  }
}

/** `rounding` is the corners' radius, as a share of the height. */
export function tracePlate(scene: Scene, place: Place, rounding = 0.4): void {
  const { centre, width, height } = place
  scene.context.beginPath()
  scene.context.roundRect(
    centre[0] - width / 2,
    centre[1] - height / 2,
    width,
    height,
    height * rounding,
  )
}

/** A label for each visible cell that has a number, all in one size. None if `largest` cannot fit. */
export function numberLabels(
  scene: Scene,
  kind: LabelKind,
  largest: number,
  numberAt: (index: number, x: number, y: number) => number | false,
  colour = scene.palette.text,
): Label[] {
  const labels: Label[] = []
  // Costs with diagonals are shown to one decimal.
  const decimals = scene.maze.moves === 8 && kind !== 'index' && kind !== 'cost' ? 1 : 0
  const { length } = largest.toFixed(decimals)
  if (!labelFits(kind, length, scene.view.size)) return labels
  scene.forEachVisibleCell((index, x, y) => {
    const number = numberAt(index, x, y)
    if (number !== false)
      labels.push({ kind, cell: [x, y], length, text: String(+number.toFixed(decimals)), colour })
  })
  return labels
}

/** So that colour is not the only sign of a cell's cost. */
export function costLabels(scene: Scene): Label[] {
  return numberLabels(scene, 'cost', 9, (index) => {
    const cost = terrainAt(scene.maze, index)
    return cost > FLOOR && cost
  })
}
