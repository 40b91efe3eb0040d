import type { ReadonlySignal } from '@preact/signals'
import type { FunctionComponent } from 'preact'
import type { Maze } from '../../common/maze/maze.ts'
import type { RouteLength } from '../../common/solve/route.ts'
import type { Label, Labeller } from './canvas/labels.ts'
import type { Scene } from './canvas/scene.ts'
import type { Painter } from './canvas/surface.ts'
import type { Tool } from './tools/tool.ts'

/** What input means, and what is shown on the maze. */
export interface Mode {
  readonly name: string
  /** Why the maze cannot be changed in this mode. Without it, the maze can be. */
  readonly refusal?: string
  /** Without it, the mode paints something else in the route's place. */
  readonly drawsRoute?: boolean
  /** Takes the place of the tool in hand. */
  readonly tool?: Tool
  /** The keys that it takes, named as in `Shortcut.keys`. */
  readonly keys?: Readonly<Record<string, (isRepeat: boolean) => void>>
  /** Between the walls and the markers. */
  readonly paintBelow?: Painter
  readonly paintAbove?: Painter
  /** What it writes in cells. */
  readonly labels?: Labeller
  /** Its controls, under the maze. */
  readonly Bar?: FunctionComponent
  /** Takes the place of the maze, and of all that the page says about it. */
  readonly Cover?: FunctionComponent
  /** A second maze, beside the first. */
  readonly Twin?: FunctionComponent
  /** A maze that it holds still while the room's goes on changing. Everything else stays live. */
  readonly maze?: ReadonlySignal<Maze | null | undefined>
  readonly standIn?: StandIn
  /** Called by Escape, and by `returnToMaze`. */
  leave?(): void
}

/** A maze that only this person sees, in place of the room's. */
export interface StandIn {
  /** Null while it is being fetched. */
  readonly maze: ReadonlySignal<Maze | null>
  readonly isBusy: ReadonlySignal<boolean>
  /** What a screen reader says of the drawing area. */
  readonly label: string
  readonly help: string
  /** `labels` are the features', for it to draw with its own. */
  paint(scene: Scene, labels: readonly Label[]): void
  /** Takes the place of the route in the status bar. */
  readonly Status: FunctionComponent
}

/** A key that works in every mode and wherever the focus is, short of a field or a dialog. */
export interface Shortcut {
  /** Such as `Ctrl+Shift+Z`, where Ctrl also stands for Cmd. The list of shortcuts shows the first. */
  readonly keys: readonly string[]
  readonly label: string
  readonly group: 'Tools' | 'Editing' | 'View'
  run(key: string): void
}

export type KeyHelp = Readonly<Record<string, readonly [keys: string, meaning: string][]>>

export interface Tab {
  readonly name: string
  readonly Body: FunctionComponent
  /** For a tab that puts controls of its own under the maze. */
  readonly hidesModeBar?: boolean
}

/** From the bottom up: over the floor, the walls, the route, and the markers and labels. */
export type Depth = 'floor' | 'walls' | 'route' | 'markers'

/**
 * `starters` are buttons in the status bar, shown while drawing unless the menu needs their room.
 * `layers` lie between the editor's canvases and the cursors. The last two are in the Room tab.
 */
export type PlaceName =
  | 'topBar'
  | 'banners'
  | 'starters'
  | 'aboveMaze'
  | 'layers'
  | 'onMaze'
  | 'belowMaze'
  | 'foot'
  | 'page'
  | 'hostActions'
  | 'roomActions'

/** All that one feature adds to one editor. Its functions may read signals, and are then watched. */
export interface Extension {
  /** Of several modes, one with a stand-in comes first, and then that of the first feature. */
  readonly mode?: ReadonlySignal<Mode | null>
  readonly shortcuts?: readonly Shortcut[]
  /** The keys of its modes, under their headings in the list of shortcuts. */
  readonly keyHelp?: KeyHelp
  readonly tab?: Tab
  readonly parts?: Partial<Record<PlaceName, FunctionComponent>>
  readonly paint?: Partial<Record<Depth, Painter>>
  /** What it writes in cells, also in those of a stand-in. */
  readonly labels?: Labeller
  /** Fetches code that it loads on first use, so that it also works offline. It may fail unseen. */
  prefetch?(): Promise<unknown>
  /** Whether the route should be faint and without its numbers, beside what it paints. */
  dimsRoute?(route: RouteLength): boolean
  /** What would open a route, for the status line while there is none. */
  routeAdvice?(): string
  /** Takes a dropped file, and whatever is pasted that is not a region. */
  openFile?(file: Blob): void
}
