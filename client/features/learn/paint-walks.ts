import type { PathCheck } from '../../../common/check/check.ts'
import { initials } from '../../../common/protocol/profile.ts'
import {
  drawBadge,
  drawCheckedLine,
  drawCheckedNumbers,
  drawFirstMistake,
  drawWalk,
  type PathStyle,
} from '../../editor/canvas/checked-path.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { colourOf } from '../../widgets/avatar.tsx'
import type { Walker } from './walking.ts'

/** How far a longer path and its correction each lie from the middle of their cells. */
const APART = 0.18

export function drawCheckLines(scene: Scene, check: PathCheck): void {
  if (check.corrected)
    drawWalk(scene.shiftedBy(-APART, -APART), check.corrected, scene.palette.route)
  drawCheckedLine(scene, check, styleOf(scene, check))
}

export function drawCheckMarks(scene: Scene, check: PathCheck): void {
  drawCheckedNumbers(scene, check, styleOf(scene, check))
  drawFirstMistake(scene, check, styleOf(scene, check))
}

/** Not in the route's blue, so that a pasted path is never taken for the answer. */
function styleOf({ palette }: Scene, { corrected }: PathCheck): PathStyle {
  return { colour: palette.shade, offset: corrected ? APART : 0 }
}

/** Those who share a cell stand a little apart, so that none hides another completely. */
export function drawWalkers(scene: Scene, walkers: readonly Walker[]): void {
  for (const walker of walkers) {
    const { author, name, cell } = walker
    const angle = author.charCodeAt(0) * 2.4 + author.charCodeAt(1)
    const place = [cell[0] + 0.18 * Math.cos(angle), cell[1] + 0.18 * Math.sin(angle)] as const
    drawBadge(scene, place, initials(name), colourOf(walker), 0.22)
  }
}
