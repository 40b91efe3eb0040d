import type { Workspace } from '../workspace.ts'
import { colourOf } from './palette.ts'
import type { Scene } from './scene.ts'
import { drawCellCursor, drawHover, drawSelection, drawSketch } from './tool-marks.ts'

/** What is about to happen: the hovered cell, shapes being dragged out, and the selection. */
export function paintPointers(
  scene: Scene,
  { toolbox, selection, cellCursor, session }: Workspace,
): void {
  const { sketch, material } = toolbox.context
  drawHover(scene, toolbox)
  for (const person of session.people.others.value) {
    const theirs = session.people.whereabouts.value.get(person.id)?.sketch
    if (theirs) drawSketch(scene, theirs, colourOf(person))
  }
  if (sketch.value) drawSketch(scene, sketch.value, scene.palette.shade)
  drawSelection(scene, selection)
  drawCellCursor(scene, cellCursor, material.value === 'thin')
}
