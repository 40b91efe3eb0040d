import type { ReadonlySignal, Signal } from '@preact/signals'
import type { Change } from '../../../common/document/change.ts'
import type { Point } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { Sketch } from '../../../common/protocol/presence.ts'
import type { People } from '../../../common/session/people.ts'
import type { MazeReader } from '../dispatch.ts'
import type { Notices } from '../notices.ts'
import type { Viewport } from '../viewport.ts'
import type { Selection } from './selection.ts'

/** What the drawing tools lay down: solid walls, thin walls, ground of that cost, or what is outside the maze. */
export type Material = 'wall' | 'thin' | 'outside' | number

/** Where a mouse, a finger, a pen or the keyboard's cursor is. */
export interface Contact {
  /** A point of the grid's plane. It may lie outside the maze. */
  readonly at: Point
  /** The cell under it, or the nearest one. */
  readonly cell: Point
  /** Whether it is on a cell of the maze. A tool that cuts out cells counts those outside too. */
  readonly isInside: boolean
}

export interface ToolContext {
  readonly shared: MazeReader
  /** The room's maze, unless the mode shows another. Then no tool edits. */
  readonly shownMaze: ReadonlySignal<Maze>
  readonly viewport: Viewport
  readonly notices: Notices
  readonly selection: Selection
  readonly material: ReadonlySignal<Material>
  readonly sketch: Signal<Sketch | null>
  /** Dispatches a change that is part of the gesture under way. */
  draw(change: Change | null): void
  showOthers: People['show']
}

/** A gesture under way. Whatever it draws is one undo step, which its caller ends or cancels. */
export interface Drag {
  move?(contact: Contact): void
  /** The last `move` has already been made to this contact. */
  end?(contact: Contact): void
  cancel?(): void
}

export interface Tool {
  /** Whether it changes the maze, and so begins only through `dispatch`. */
  readonly edits: boolean
  readonly usesMaterial?: true
  /** For a tool that works along rows and columns. No other grid offers it. */
  readonly needsSquares?: true
  readonly cursor: string
  press(context: ToolContext, contact: Contact): Drag | null
  /** What a click here would do, for tools whose click adds or removes a wall. */
  preview?(maze: Maze, contact: Contact, material: Material): Change | null
}

/** A press inside the maze that acts only on release, so that Escape or a second finger can stop it. */
export function onClick(act: (context: ToolContext, cell: Point) => void): Tool['press'] {
  return (context, { cell, isInside }) => (isInside ? { end: () => act(context, cell) } : null)
}
