import { type Endpoint, expose } from 'comlink'
import { type PackedMaze, packMaze } from '../../../common/document/change.ts'
import {
  type EpochSummary,
  type Instant,
  type Moment,
  Timeline,
} from '../../../common/document/timeline.ts'
import { json } from '../../../common/formats/json.ts'
import { wholeArea } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { cutPatch, type MazePatch } from '../../../common/maze/patch.ts'
import { findRoute, type Route } from '../../../common/solve/route.ts'
import { type EditSummary, summariseEdit } from './edit-summary.ts'

// Decoding an epoch, seeking in it and solving each moment can take seconds, so none is on the page.

export interface MomentPatch {
  readonly position: number
  readonly instant: Instant
  readonly summary: EditSummary | null
  /** Against the moment that was sought before. */
  readonly patch: MazePatch
}

/** Past this many, the whole maze is sent instead. */
const MOST_AREAS = 1000

let timeline: Timeline | null = null
let moment: Moment | null = null

function shownMaze(): Maze {
  if (!moment) throw new Error('No moment is being shown.')
  return moment.maze
}

const history = {
  open(epochs: readonly EpochSummary[], read: (epoch: number) => Promise<Uint8Array>): void {
    timeline = new Timeline(epochs, read)
  },

  async seek(to: number | Instant): Promise<MomentPatch> {
    if (!timeline) throw new Error('The history has not been opened.')
    moment = await (typeof to === 'number' ? timeline.seek(to) : timeline.visit(to))
    const { position, instant, entry, maze, areas } = moment
    const patch = cutPatch(maze, areas.length > MOST_AREAS ? [wholeArea(maze)] : areas)
    return { position, instant, summary: entry && summariseEdit(entry, maze), patch }
  },

  solve: (): Route | null => findRoute(shownMaze()),

  pack: (): PackedMaze => packMaze(shownMaze()),

  write: (): Uint8Array => json.write(shownMaze()),
}

export type HistoryApi = typeof history
expose(history, self as Endpoint)
