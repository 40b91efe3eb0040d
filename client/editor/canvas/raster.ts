import type { Area } from '../../../common/maze/geometry.ts'
import type { Scene } from './scene.ts'

// Cells are drawn as the pixels of a small image that is then stretched.

/** Red, green, blue and alpha, as one element of an image's `Uint32Array`. */
export type Pixel = number

export function pixelOf(colour: string, opacity = 1): Pixel {
  const rgb = Number.parseInt(colour.slice(1), 16)
  return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16) | (Math.round(opacity * 255) << 24)
}

export function colourOfPixel(pixel: Pixel): string {
  return `rgb(${pixel & 255} ${(pixel >> 8) & 255} ${(pixel >> 16) & 255} / ${(pixel >>> 24) / 255})`
}

export type Shader = (index: number) => Pixel

export function mixPixels(from: Pixel, to: Pixel, share: number): Pixel {
  let mixed = 0
  for (let shift = 0; shift < 32; shift += 8) {
    const [a, b] = [(from >>> shift) & 255, (to >>> shift) & 255]
    mixed |= Math.round(a + (b - a) * share) << shift
  }
  return mixed
}

let scratch: HTMLCanvasElement | undefined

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
  scratch ??= document.createElement('canvas')
  if (scratch.width < width) scratch.width = width
  if (scratch.height < height) scratch.height = height
  scratch.getContext('2d')?.putImageData(image, 0, 0)
  const box = scene.box(area)
  // Hard edges would make cells of one and two pixels look unequal.
  scene.context.imageSmoothingEnabled = box[2] / width < 2
  scene.context.drawImage(scratch, 0, 0, width, height, ...box)
}

/** A pixel for each visible cell of a square maze, with hard edges. */
export function drawCellPixels(scene: Scene, pixelAt: Shader): void {
  stretchImage(scene, scene.seen, [scene.seen.width, scene.seen.height], (pixels) => {
    let at = 0
    scene.forEachVisibleCell((index) => {
      pixels[at++] = pixelAt(index)
    })
  })
}
