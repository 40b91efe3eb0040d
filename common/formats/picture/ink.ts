// Decides what in a picture is wall, and what is only a mark.

import { MazeError } from '../../maze/error.ts'
import type { Size } from '../../maze/geometry.ts'
import { sum } from '../../numbers.ts'
import type { SymbolCount } from '../input/parsed.ts'
import { quote } from '../input/source.ts'
import type { Picture } from '../png/palette.ts'
import { findSpots, type Spot } from './spots.ts'
import { type Family, TONES, type Tone } from './tones.ts'

/** A pixel with this much ink is wall. The floor has none. */
export const WALL_INK = 128
/** Less than this is the noise of a JPEG or a scan, or a faint grid line. */
export const FAINT_INK = 64

const MID_GREY = 127.5
const LEAST_CONTRAST = 32
const SPOTS: readonly Family[] = ['green', 'red']
const COLOURED: readonly Family[] = ['colour', ...SPOTS]
const SHADE_NAMES = ['dark', 'light']

/** How much each pixel looks like wall, from 0 to 255. */
export interface Ink extends Size {
  readonly amounts: Uint8Array
}

/** Which shades are walls, and the lightness that parts dark from light. */
export interface Shading {
  readonly walls: readonly string[]
  readonly threshold: number
  /** The families of colours that are floor, whatever their shade. */
  readonly marks: readonly Family[]
}

/** For light walls where dark ones were looked for. They may have any colour but the ends'. */
export function inverseOf({ threshold }: Shading): Shading {
  return { walls: ['light'], threshold, marks: SPOTS }
}

/** What a picture's tones can mean. */
export class Shades {
  /** The green mark and the red one, if the picture has one of each. */
  readonly spots: readonly [Spot, Spot] | null
  private readonly counts = new Float64Array(TONES.length)

  constructor(private readonly picture: Picture) {
    for (let i = 0; i < picture.tones.length; i++) this.counts[picture.tones[i]]++
    this.spots = findSpots(picture, this.counts)
  }

  /** The ways to read the picture, the usual one first. `chosen` names the shades that are walls. */
  shadings(chosen: readonly string[]): Shading[] {
    const walls = chosen.map((name) => name.toLowerCase())
    const stray = walls.find((name) => !SHADE_NAMES.includes(name))
    if (stray !== undefined) {
      throw new MazeError(`The walls of a picture are "dark" or "light", not ${quote(stray)}.`)
    }
    // Walls may be pale, and grid lines darker than they are.
    const natural = this.naturalThreshold(0)
    const thresholds = [MID_GREY]
    for (const next of [natural, natural && this.naturalThreshold(Math.ceil(natural))])
      if (next && thresholds.every((known) => Math.abs(next - known) > 16)) thresholds.push(next)
    return thresholds.map((threshold) => ({
      walls,
      threshold,
      marks: this.marks({ walls, threshold }),
    }))
  }

  /** The same, but with every colour as wall but the spots'. Null if that makes no difference. */
  withoutMarks(shading: Shading): Shading | null {
    if (!this.hasOtherMarks(shading, this.spots !== null)) return null
    return { ...shading, marks: this.spots ? SPOTS : [] }
  }

  /** Whether the picture has coloured marks that could be walls, leaving out the spots if they were `used`. */
  hasOtherMarks(shading: Shading, used: boolean): boolean {
    const marks = shading.marks.filter((family) => !(used && SPOTS.includes(family)))
    return marks.some((family) => this.countWalls(family, shading) > 0)
  }

  inkFor({ walls, threshold, marks }: Shading): Ink {
    const [darkIsWall, lightIsWall] = SHADE_NAMES.map((name) => walls.includes(name))
    const floor = this.commonest((lightness) => lightness < threshold === lightIsWall)
    const paper = floor ?? (lightIsWall ? 0 : 255)
    const wall = this.commonest((lightness) => lightness < threshold !== lightIsWall) ?? threshold
    const table = Uint8ClampedArray.from(TONES, ({ family, tint, lightness }) => {
      if (family === 'own' || marks.includes(family)) return 0
      if (darkIsWall === lightIsWall) return darkIsWall ? 255 : 0
      const onPaper = (WALL_INK * (paper - lightness)) / (paper - threshold)
      const spot = this.spots?.find(({ hue, hasFringe }) => hasFringe && hue === tint)
      const amount = spot ? Math.min(onPaper, inkOnSpot(lightness, spot, paper, wall)) : onPaper
      return amount < WALL_INK ? Math.floor(amount) : amount
    })
    const { width, height, tones } = this.picture
    const amounts = new Uint8Array(tones.length)
    for (let i = 0; i < tones.length; i++) amounts[i] = table[tones[i]]
    return { width, height, amounts }
  }

  /** A picture's two symbols, with the pixels of each. */
  symbols(shading: Shading): SymbolCount[] {
    return SHADE_NAMES.map((symbol) => ({
      symbol,
      count: this.count(({ lightness }) => lightness < shading.threshold === (symbol === 'dark')),
      wall: shading.walls.includes(symbol),
    })).sort((a, b) => b.count - a.count)
  }

  /** The coloured families that are marks on the floor. The commonest may be the walls. */
  private marks(shading: Omit<Shading, 'marks'>): Family[] {
    const counts = COLOURED.map((family) =>
      this.spots && SPOTS.includes(family) ? 0 : this.countWalls(family, shading),
    )
    const most = sum(counts) > this.countWalls('grey', shading) ? Math.max(...counts) : Infinity
    return COLOURED.filter((_, i) => 2 * counts[i] < most)
  }

  /** The pixels of a family that have the walls' shade. */
  private countWalls(family: Family, { walls, threshold }: Omit<Shading, 'marks'>): number {
    const shadeOf = (lightness: number): string => (lightness < threshold ? 'dark' : 'light')
    return this.count((tone) => tone.family === family && walls.includes(shadeOf(tone.lightness)))
  }

  private count(test: (tone: Tone) => boolean): number {
    return sum(TONES.map((tone, i) => (test(tone) ? this.counts[i] : 0)))
  }

  /** The pixels of each lightness, leaving out what has a meaning of its own. */
  private histogram(): number[] {
    const counts = Array<number>(256).fill(0)
    for (const [tone, { family, lightness }] of TONES.entries()) {
      const isSpot = this.spots && SPOTS.includes(family)
      if (family !== 'own' && !isSpot) counts[lightness] += this.counts[tone]
    }
    return counts
  }

  private commonest(test: (lightness: number) => boolean): number | null {
    const counts = this.histogram().map((count, lightness) => (test(lightness) ? count : 0))
    return sum(counts) > 0 ? counts.indexOf(Math.max(...counts)) : null
  }

  /** Halfway between the two main shades from `darkest` up, as Otsu's method parts them. */
  private naturalThreshold(darkest: number): number | null {
    const counts = this.histogram().fill(0, 0, darkest)
    const weighted = counts.map((count, lightness) => count * lightness)
    let best: { spread: number; threshold: number | null } = { spread: 0, threshold: null }
    for (let cut = 1; cut < counts.length; cut++) {
      const [below, above] = [sum(counts.slice(0, cut)), sum(counts.slice(cut))]
      const [dark, light] = [sum(weighted.slice(0, cut)) / below, sum(weighted.slice(cut)) / above]
      const spread = below * above * (light - dark) ** 2
      if (spread > best.spread && light - dark >= LEAST_CONTRAST)
        best = { spread, threshold: Math.floor((dark + light) / 2) + 0.5 }
    }
    return best.threshold
  }
}

/** A pixel at a mark's edge is a mixture. It has ink as far as it goes from the mark's shade to the wall's. */
function inkOnSpot(lightness: number, spot: Spot, paper: number, wall: number): number {
  const contrast = spot.lightness - wall
  const standsOut = contrast * Math.sign(paper - wall) >= LEAST_CONTRAST
  return standsOut ? (255 * (spot.lightness - lightness)) / contrast : 255
}
