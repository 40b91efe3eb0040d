import type { FunctionComponent } from 'preact'
import type { Scene } from './canvas/scene.ts'
import type { Tool } from './tools/tool.ts'

/** Something that is shown on the maze in place of the shortest path: a search, a check or a walk. */
export interface Activity {
  /** Between the walls and the markers. */
  paintBelow(scene: Scene): void
  paintAbove(scene: Scene): void
  /** Its controls, under the maze. */
  readonly Bar: FunctionComponent
  /** A second maze, beside the first. */
  readonly Twin?: FunctionComponent
  /** Takes the place of the tool in hand. */
  readonly tool?: Tool
  /** The keys that it takes from the maze, by `KeyboardEvent.key`. */
  readonly keys?: Readonly<Record<string, (isRepeat: boolean) => void>>
}
