import type { PathCheck } from '../../../common/check/check.ts'
import { initials } from '../../../common/protocol/profile.ts'
import {
  badge,
  checkedLabels,
  drawCheckedLine,
  drawWalk,
  mistakeLabels,
} from '../../editor/canvas/checked-path.ts'
import type { Label } from '../../editor/canvas/labels.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { colourOf } from '../../widgets/avatar.tsx'
import type { Walker } from './walking.ts'

/** How far a longer path and its correction each lie from the middle of their cells. */
const APART = 0.18

export function drawCheckLines(scene: Scene, check: PathCheck): void {
  if (check.corrected)
    drawWalk(scene.shiftedBy(-APART, -APART), check.corrected, scene.palette.route)
  // Not in the route's blue, so that a pasted path is never taken for the answer.
  drawCheckedLine(scene, check, {
    colour: scene.palette.shade,
    offset: check.corrected ? APART : 0,
  })
}

export function checkLabels(scene: Scene, check: PathCheck): Label[] {
  return [...mistakeLabels(scene, check), ...checkedLabels(scene, check, scene.palette.shade)]
}

/** Walkers who share a cell get one badge: the first one's initials, and how many more there are. */
export function walkerLabels(walkers: readonly Walker[]): Label[] {
  const crowds = new Map<string, Walker[]>()
  for (const walker of walkers)
    crowds.set(`${walker.cell}`, [...(crowds.get(`${walker.cell}`) ?? []), walker])
  return [...crowds.values()].map(([first, ...rest]) =>
    badge(
      first.cell,
      initials(first.name) + (rest.length > 0 ? `+${rest.length}` : ''),
      colourOf(first),
    ),
  )
}
