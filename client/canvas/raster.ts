import type { Area } from '../../common/maze/geometry.ts'
import type { Scene } from './scene.ts'

// Cells are drawn as the pixels of a small image that is then stretched. There are never more of
// them than the screen has, so a frame costs the same however large the maze is.

/** Red, green, blue and alpha, as one element of an image's `Uint32Array`. */
export type Pixel = number

export function pixelOf(colour: string, opacity = 1): Pixel {
  const rgb = Number.parseInt(colour.slice(1), 16)
  return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16) | (Math.round(opacity * 255) << 24)
}

export function mixPixels(from: Pixel, to: Pixel, share: number): Pixel {
  let mixed = 0
  for (let shift = 0; shift < 32; shift += 8) {
    const [a, b] = [(from >>> shift) & 255, (to >>> shift) & 255]
    mixed |= Math.round(a + (b - a) * share) << shift
  }
  return mixed
}

/** Which cells an image stands for. */
export interface Sampling extends Area {
  /** Cells a sample, along each side. */
  readonly stride: number
  readonly columns: number
  readonly rows: number
}

export function sampleVisible({ cells, size, ratio }: Scene): Sampling {
  const stride = Math.max(1, Math.ceil(ratio / size))
  // Samples stay on the same cells while panning, or the picture would shimmer.
  const x = cells.x - (cells.x % stride)
  const y = cells.y - (cells.y % stride)
  const width = cells.x + cells.width - x
  const height = cells.y + cells.height - y
  const [columns, rows] = [Math.ceil(width / stride), Math.ceil(height / stride)]
  return { x, y, width, height, stride, columns, rows }
}

const scratch = document.createElement('canvas')

/** Stretches an image, which `fill` makes, over an area of cells. */
export function stretchImage(
  scene: Scene,
  area: Area,
  [width, height]: readonly [number, number],
  fill: (pixels: Uint32Array) => void,
): void {
  if (width === 0 || height === 0) return
  const image = new ImageData(width, height)
  fill(new Uint32Array(image.data.buffer))
  if (scratch.width < width) scratch.width = width
  if (scratch.height < height) scratch.height = height
  scratch.getContext('2d')?.putImageData(image, 0, 0)
  const box = scene.box(area)
  // Hard edges would make cells of one and two pixels look unequal.
  scene.context.imageSmoothingEnabled = box[2] / width < 2
  scene.context.drawImage(scratch, 0, 0, width, height, ...box)
}

/** Tints the visible cells. */
export function shadeCells(scene: Scene, shadeOf: (index: number) => Pixel): void {
  const sampling = sampleVisible(scene)
  const { x, y, stride, columns, rows } = sampling
  stretchImage(scene, sampling, [columns, rows], (pixels) => {
    for (let row = 0, at = 0; row < rows; row++) {
      const first = (y + row * stride) * scene.maze.width + x
      for (let column = 0; column < columns; column++) {
        // On a lattice of walls an even stride would see nothing else.
        const index = first + column * stride
        pixels[at++] = shadeOf(index) || (stride > 1 ? shadeOf(index + scene.maze.width + 1) : 0)
      }
    }
  })
}
