import { computed } from '@preact/signals'
import { prefersDark } from '../../widgets/media.ts'

const LIGHT = {
  floor: '#ffffff',
  wall: '#1c2230',
  /** The dearest ground. Cheaper ground lies between this and the floor. */
  costly: '#d9a245',
  text: '#1c2230',
  label: '#4a5365',
  labelOnWall: '#c3cad8',
  route: '#1f62e6',
  /** The route's numbers, and what they stand on. */
  step: '#1446ad',
  stepPlate: '#e6efff',
  ghost: '#7d8aa5',
  teleporter: '#d3262f',
  landing: '#12833f',
  start: '#16409c',
  goal: '#16409c',
  jump: '#d3262f',
  /** Text and icons on markers and badges. */
  onColour: '#ffffff',
  shade: '#8b5cf6',
  attention: '#f0740a',
}

export type Palette = Readonly<typeof LIGHT>

/** Walls stay darker than the floor, or nobody could tell which is which. */
const DARK: Palette = {
  floor: '#556075',
  wall: '#07090d',
  costly: '#8f6312',
  text: '#ffffff',
  label: '#e4e9f2',
  labelOnWall: '#aab4c8',
  route: '#8fc1ff',
  step: '#e3efff',
  stepPlate: '#3a5488',
  ghost: '#aab4c8',
  teleporter: '#ff8087',
  landing: '#5fe08f',
  start: '#d6e6ff',
  goal: '#d6e6ff',
  jump: '#ff8087',
  onColour: '#0b1220',
  shade: '#b794ff',
  attention: '#ffa24d',
}

export const palette = computed(() => (prefersDark.value ? DARK : LIGHT))
