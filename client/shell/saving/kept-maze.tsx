import { json } from '../../../common/formats/json.ts'
import { paintStill } from '../../editor/canvas/still.ts'
import { createRoom } from '../../storage/links.ts'
import { download } from '../../widgets/download.ts'
import './saving.css'
import { useSignal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import type { Maze } from '../../../common/maze/maze.ts'
import { Layer } from '../../editor/components/layer.tsx'

interface KeptMazeProps {
  readonly maze: Maze
  /** Whether something else on the page is the likelier thing to do. */
  readonly isSecondary?: boolean
  /** Further choices. */
  readonly children?: ComponentChildren
  /** Resolves when the browser's storage has let go of the maze. */
  discard(): Promise<void>
}

/** A maze that only this browser has, and the ways to keep it. */
export function KeptMaze({ maze, isSecondary, children, discard }: KeptMazeProps): JSX.Element {
  const isBusy = useSignal(false)
  const failure = useSignal('')
  const moveToNewRoom = async (): Promise<void> => {
    isBusy.value = true
    try {
      const link = await createRoom(fileOf(maze))
      await discard()
      location.assign(link)
    } catch (error) {
      failure.value = error instanceof Error ? error.message : String(error)
      isBusy.value = false
    }
  }
  return (
    <div class="kept-maze stack">
      <Thumbnail maze={maze} />
      <button
        type="button"
        class={isSecondary ? '' : 'primary'}
        disabled={isBusy.value}
        onClick={moveToNewRoom}
      >
        Keep as a new room
      </button>
      {children}
      <div class="row">
        <button type="button" onClick={() => download(fileOf(maze))}>
          Download
        </button>
        <button type="button" class="discard" disabled={isBusy.value} onClick={discard}>
          Discard
        </button>
      </div>
      {failure.value && (
        <p role="alert">No room could be made. {failure.value} You can still download the maze.</p>
      )}
    </div>
  )
}

/** It uses no worker: an offline or outdated page may be unable to load one. */
function fileOf(maze: Maze): File {
  const name = `${maze.title || 'maze'}.json`
  return new File([json.write(maze).slice()], name, { type: 'application/json' })
}

const ROOM = { width: 280, height: 160, margin: 4 }

function Thumbnail({ maze }: { maze: Maze }): JSX.Element {
  const { margin } = ROOM
  const size = Math.min(ROOM.width / maze.width, ROOM.height / maze.height)
  const [width, height] = [maze.width, maze.height].map(
    (side) => Math.ceil(side * size) + 2 * margin,
  )
  const framing = { maze, view: { x: margin, y: margin, size }, screen: { width, height } }
  return (
    <div role="img" aria-label="Your maze" style={{ width: `${width}px`, height: `${height}px` }}>
      <Layer frame={() => framing} paint={(scene) => paintStill(scene, null)} />
    </div>
  )
}
