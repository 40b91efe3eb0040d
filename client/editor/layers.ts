import { sameFrame } from '../../common/maze/frame.ts'
import { colourOf } from '../widgets/avatar.tsx'
import { prefersStillness } from '../widgets/media.ts'
import { drawAroundLabels, drawLabels, type Label } from './canvas/labels.ts'
import { drawJump } from './canvas/markers.ts'
import { drawRouteLine, stepLabels } from './canvas/route.ts'
import type { Scene } from './canvas/scene.ts'
import { placeMazeLabels } from './canvas/still.ts'
import { drawTerrain } from './canvas/terrain.ts'
import { drawCellCursor, drawHover, drawSelection, drawSketch } from './canvas/tool-marks.ts'
import { drawBorder, drawGrid, drawThinWalls } from './canvas/walls.ts'
import type { Editor } from './editor.ts'
import type { Depth } from './extension.ts'

// The page stacks four canvases, so that what changes often does not repaint what is slow to paint:
// the ground, the ghost of the last route, the route with the markers and labels, and the pointers.

function paintFeatures(scene: Scene, { extensions }: Editor, depth: Depth): void {
  for (const { paint } of extensions.value) paint?.[depth]?.(scene)
}

function featureLabels(scene: Scene, { extensions }: Editor): Label[] {
  return extensions.value.flatMap(({ labels }) => labels?.(scene) ?? [])
}

export function paintGround(scene: Scene, editor: Editor): void {
  drawTerrain(scene)
  paintFeatures(scene, editor, 'floor')
  for (const draw of [drawGrid, drawThinWalls, drawBorder]) draw(scene)
  paintFeatures(scene, editor, 'walls')
}

const GHOST_MS = 2500
/** It still looks smooth, and a fade at every frame would compete with the solver. */
const GHOST_STEP_MS = 100
/** In CSS pixels a cell. */
const GREY_GHOST_FROM = 3

export function paintGhost(scene: Scene, { drawsRoute, routes }: Editor): void {
  const change = drawsRoute.value ? routes.change.value : null
  const left = change ? 1 - (performance.now() - change.at) / GHOST_MS : 0
  if (!change?.before || left <= 0) return
  const opacity = prefersStillness.value ? 0.5 : Math.min(0.7, left)
  // Zoomed out, walls and floor blur into the ghost's own grey.
  if (scene.fits(GREY_GHOST_FROM)) drawRouteLine(scene, change.before, scene.palette.ghost, opacity)
  else drawRouteLine(scene, change.before, scene.palette.route, opacity / 2)
  scene.repaintInMs = Math.min(scene.repaintInMs, GHOST_STEP_MS)
}

export function paintRoute(scene: Scene, editor: Editor): void {
  const { routes } = editor
  const mode = editor.mode.value
  const solution = editor.drawsRoute.value ? routes.solution.value : null
  const route = solution && sameFrame(solution.maze, scene.maze) ? solution.route : null
  // A route that is being solved again is drawn grey.
  const current = routes.isCurrent.value ? route : null
  const yields = route && editor.extensions.value.some((one) => one.dimsRoute?.(route))

  const labels = placeMazeLabels(scene, [
    ...(current && !yields ? stepLabels(scene, current) : []),
    ...(mode.labels?.(scene) ?? []),
    ...featureLabels(scene, editor),
  ])
  drawAroundLabels(scene, labels, () => {
    if (route)
      drawRouteLine(scene, route, scene.palette[current ? 'route' : 'ghost'], yields ? 0.45 : 1)
    paintFeatures(scene, editor, 'route')
  })
  mode.paintBelow?.(scene)
  drawAroundLabels(scene, labels, () =>
    drawJump(scene, current !== null && current.jumpAt !== null),
  )
  drawLabels(scene, labels)
  paintFeatures(scene, editor, 'markers')
  mode.paintAbove?.(scene)
}

/** The one layer that takes the place of the four while the mode has a stand-in. */
export function paintStandIn(scene: Scene, editor: Editor): void {
  editor.standIn.value?.paint(scene, featureLabels(scene, editor))
}

/** What is about to happen: the hovered cell, shapes being dragged out, and the selection. */
export function paintPointers(scene: Scene, editor: Editor): void {
  const { toolbox, selection, cellCursor, session } = editor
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
