import type { ReadonlySignal } from '@preact/signals'
import type { Maze } from '../../common/maze/maze.ts'
import type { Connection } from '../../common/session/connection.ts'
import type { Session } from '../../common/session/session.ts'
import type { SharedMaze } from '../../common/session/shared-maze.ts'

/** The room's maze without the means to change it. */
export type MazeReader = {
  readonly maze: ReadonlySignal<Maze>
  readonly replica: Pick<SharedMaze['replica'], 'snapshot' | 'savedClock' | 'shape'>
} & Pick<
  SharedMaze,
  | 'author'
  | 'effects'
  | 'ownEdits'
  | 'revisions'
  | 'unsaved'
  | 'unsavedCount'
  | 'isUnsaved'
  | 'canUndo'
  | 'canRedo'
  | 'undoDisturbsOthers'
  | 'redoDisturbsOthers'
  | 'isReachingBack'
>

/** The session without any way to change the maze. */
export type SessionReader = { readonly connection: Pick<Connection, 'state' | 'receiving'> } & Pick<
  Session,
  | 'options'
  | 'access'
  | 'rules'
  | 'canEdit'
  | 'lesson'
  | 'people'
  | 'welcomes'
  | 'frames'
  | 'summons'
  | 'editsRefused'
  | 'saveState'
  | 'drafts'
  | 'request'
  | 'profile'
  | 'setProfile'
>

/** The means to change the room's maze. Only `dispatch` hands it out. */
export type MazeWriter = Pick<SharedMaze, 'draw' | 'edit' | 'revert' | 'undo' | 'redo'>

/**
 * Something that only a person who may change the maze can do. It must not keep the writer: after
 * a wait, it dispatches again.
 */
export type Command = (writer: MazeWriter) => void

/** Runs a command, or tells the person why they may not change the maze now. Returns whether it ran. */
export type Dispatch = (command: Command) => boolean
