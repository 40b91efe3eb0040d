import {
  drawCheckedLine,
  mistakeLabels,
  type PathStyle,
  ringFirstMistake,
} from '../../editor/canvas/checked-path.ts'
import type { Label } from '../../editor/canvas/labels.ts'
import type { Scene } from '../../editor/canvas/scene.ts'
import { drawMouse, drawMouseMap, mouseLabels } from './paint-mouse.ts'
import type { ListedProgram } from './program-list.ts'

/** In cells from the middle, where the true route runs. */
const OFFSETS = [0.22, -0.22, 0.36, -0.36]
const WEIGHT = 0.6

function styleOf(
  { palette }: Scene,
  { colour, isCurrent }: ListedProgram,
  place: number,
): PathStyle {
  return {
    colour: isCurrent ? colour : palette.ghost,
    offset: OFFSETS[place % OFFSETS.length],
    weight: WEIGHT,
  }
}

/** Beside the route, and under the markers. */
export function paintLines(scene: Scene, programs: readonly ListedProgram[]): void {
  for (const [place, program] of programs.entries()) {
    const { solver, mouse } = program.trace ?? {}
    const style = styleOf(scene, program, place)
    if (solver) drawCheckedLine(scene, solver, style)
    if (mouse) drawMouseMap(scene, mouse, style.colour)
  }
}

export function paintAbove(scene: Scene, programs: readonly ListedProgram[]): void {
  for (const [place, program] of programs.entries()) {
    const { solver, mouse } = program.trace ?? {}
    const style = styleOf(scene, program, place)
    if (solver && program.isCurrent) ringFirstMistake(scene, solver)
    if (mouse) drawMouse(scene, mouse, style.colour)
  }
}

export function programLabels(scene: Scene, programs: readonly ListedProgram[]): Label[] {
  return programs.flatMap(({ trace, isCurrent }) => [
    ...(trace?.solver && isCurrent ? mistakeLabels(scene, trace.solver) : []),
    ...(trace?.mouse ? mouseLabels(scene, trace.mouse) : []),
  ])
}
