import { sameSize } from '../../../common/maze/geometry.ts'
import { prefersStillness } from '../../widgets/media.ts'
import type { RouteChange } from '../solve/route-tracker.ts'
import type { Workspace } from '../workspace.ts'
import {
  drawDistanceNumbers,
  drawDistanceShades,
  drawReachable,
  drawWallsToRemove,
  markCells,
} from './explanations.ts'
import { drawCosts, drawIndices } from './labels.ts'
import { drawJump, drawMarkers } from './markers.ts'
import { drawRouteLine, drawStepNumbers } from './route.ts'
import type { Scene } from './scene.ts'
import { drawTerrain } from './terrain.ts'
import { drawBorder, drawGrid, drawThinWalls } from './walls.ts'

// The page stacks four canvases, so that what changes often does not repaint what is dear:
// the ground, the ghost of the last route, the route, and the pointers (pointer-layer.ts).

export function paintGround(scene: Scene, workspace: Workspace): void {
  const { insights } = workspace
  const distances = insights.distances.value?.value
  const showsDistances = distances && workspace.shows('distances')
  drawTerrain(scene)
  if (showsDistances) drawDistanceShades(scene, distances)
  else if (distances) drawReachable(scene, distances)
  drawGrid(scene)
  drawThinWalls(scene)
  drawBorder(scene)
  drawCosts(scene)

  const facts = insights.facts.value?.value
  if (facts && workspace.shows('unreachable')) markCells(scene, facts.unreachable, 'slash')
  if (facts && workspace.shows('deadEnds')) markCells(scene, facts.deadEnds, 'dot')
  if (facts && workspace.shows('chokepoints')) markCells(scene, facts.chokepoints, 'frame')
  if (showsDistances) drawDistanceNumbers(scene, distances)
}

const GHOST_MS = 2500
/** It still looks smooth, and a fade at every frame would compete with the solver. */
const GHOST_STEP_MS = 100
/** In CSS pixels a cell. */
const GREY_GHOST_FROM = 3

export function paintGhost(scene: Scene, change: RouteChange | null): void {
  const left = change ? 1 - (performance.now() - change.at) / GHOST_MS : 0
  if (!change?.before || left <= 0) return
  const opacity = prefersStillness.value ? 0.5 : Math.min(0.7, left)
  // Zoomed out, walls and floor blur into the ghost's own grey.
  if (scene.fits(GREY_GHOST_FROM)) drawRouteLine(scene, change.before, scene.palette.ghost, opacity)
  else drawRouteLine(scene, change.before, scene.palette.route, opacity / 2)
  scene.repaintInMs = Math.min(scene.repaintInMs, GHOST_STEP_MS)
}

export function paintRoute(scene: Scene, workspace: Workspace): void {
  const { routes, insights } = workspace
  const activity = workspace.activity.value
  const solution = workspace.drawsRoute.value ? routes.solution.value : null
  const route = solution && sameSize(solution.maze, scene.maze) ? solution.route : null
  // A route that is being solved again is only a ghost of itself.
  const current = routes.isCurrent.value ? route : null
  // With costly ground, steps among the distances would read as one series.
  const yields = workspace.shows('distances') && route?.cost !== route?.steps
  if (route)
    drawRouteLine(
      scene,
      route,
      current ? scene.palette.route : scene.palette.ghost,
      yields ? 0.45 : 1,
    )
  activity?.paintBelow(scene)
  drawJump(scene, current !== null && current.jumpAt !== null)
  const walls = insights.fewestWalls.value
  drawMarkers(scene)
  if (walls?.isCurrent) drawWallsToRemove(scene, walls.value)
  if (current && !yields) drawStepNumbers(scene, current)
  activity?.paintAbove(scene)
  if (workspace.shows('indices')) drawIndices(scene)
}
