import './saving.css'
import { useSignal } from '@preact/signals'
import type { JSX, RenderableProps } from 'preact'
import { useMemo } from 'preact/hooks'
import { unpackMaze } from '../../../common/document/change.ts'
import { writeJson } from '../../../common/formats/json.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { Draft } from '../../../common/session/drafts.ts'
import type { Session } from '../../../common/session/session.ts'
import { Thumbnail } from '../../editor/components/thumbnail.tsx'
import { createRoom } from '../../storage/links.ts'
import type { OfflineCopy } from '../../storage/offline-copy.ts'
import { Button } from '../../widgets/button.tsx'
import { download } from '../../widgets/download.ts'

interface KeptMazeProps {
  readonly maze: Maze
  /** Whether something else on the page is the likelier thing to do. */
  readonly isSecondary?: boolean
  readonly copy: OfflineCopy
  onDiscard(): void
}

/** A maze that only this browser has, and the ways to keep it. A child is a better way, and comes first. */
export function KeptMaze(props: RenderableProps<KeptMazeProps>): JSX.Element {
  const { maze, isSecondary, copy, children, onDiscard } = props
  const isBusy = useSignal(false)
  const failure = useSignal('')
  const discard = (): Promise<void> => {
    onDiscard()
    return copy.flush()
  }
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
      <Thumbnail maze={maze} within={{ width: 240, height: 160 }} label="Your maze" />
      {children}
      <Button
        class={isSecondary || children ? '' : 'primary'}
        disabled={isBusy.value}
        onClick={moveToNewRoom}
      >
        Keep as a new room
      </Button>
      <div class="row">
        <Button onClick={() => download(fileOf(maze))}>Download</Button>
        <Button class="discard" disabled={isBusy.value} onClick={discard}>
          Discard
        </Button>
      </div>
      {failure.value && (
        <p role="alert">No room could be made. {failure.value} You can still download the maze.</p>
      )}
    </div>
  )
}

type KeptDraftProps = RenderableProps<{ session: Session; copy: OfflineCopy; draft: Draft }>

export function KeptDraft({ session, draft, ...rest }: KeptDraftProps): JSX.Element {
  const maze = useMemo(() => unpackMaze(draft.maze), [draft])
  return <KeptMaze {...rest} maze={maze} onDiscard={() => session.discardDraft(draft)} />
}

/** It uses no worker: an offline or outdated page may be unable to load one. */
function fileOf(maze: Maze): File {
  const name = `${maze.title || 'maze'}.json`
  return new File([writeJson(maze).slice()], name, { type: 'application/json' })
}
