import { useComputed, useSignal } from '@preact/signals'
import { CloudOff, ExternalLink, Maximize, Minus, Plus } from 'lucide-preact'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { Size } from '../../common/maze/geometry.ts'
import { roomLink } from '../../common/protocol/rules.ts'
import { useEditor } from '../editor/components/context.tsx'
import { currentRouteWords } from '../editor/components/route-status.tsx'
import { Stage } from '../editor/components/stage.tsx'
import { runShortcut } from '../editor/input/shortcuts.ts'
import { Button, IconButton } from '../widgets/button.tsx'
import { useListeners, useMeasured } from '../widgets/hooks.ts'
import { HELP, listenWhileEngaged } from './engagement.ts'

export function EmbedPage(): JSX.Element {
  const editor = useEditor()
  const root = useRef<HTMLElement>(null)
  const area = useRef<HTMLDivElement>(null)
  const stage = useRef<HTMLDivElement>(null)
  const isEngaged = useSignal(false)
  useListeners((stop) => {
    if (area.current && stage.current)
      listenWhileEngaged(editor, { area: area.current, stage: stage.current }, isEngaged, stop)
  })
  const frame = useSignal<Size>({ width: innerWidth, height: innerHeight })
  useMeasured(root, frame)
  const isBeside = useComputed(() => {
    const { width, height } = editor.viewport.mazeSize()
    const { Bar, Twin } = editor.mode.value
    return hasRoomBeside(frame.value, (Twin ? 2 : 1) * (width / height), Bar !== undefined)
  })
  const { Bar, Twin } = editor.mode.value
  const notice = editor.notices.current.value
  return (
    <main ref={root} class="embed" data-engaged={isEngaged.value} data-beside={isBeside.value}>
      <div ref={area} class="maze-area">
        <Stage element={stage} help={HELP} />
        {Twin && <Twin />}
        {isEngaged.value && (
          <ViewControls
            onDone={() => {
              isEngaged.value = false
            }}
          />
        )}
      </div>
      <div class="caption">
        {Bar && <Bar />}
        {notice?.kind === 'error' && <p role="alert">{notice.text}</p>}
        <Status />
      </div>
    </main>
  )
}

/** A lesson's words, or any words in a flat frame, go where they take the least from the maze. */
function hasRoomBeside({ width, height }: Size, mazeAspect: number, hasLesson: boolean): boolean {
  const isWide = width >= 1.5 * height * Math.max(1, mazeAspect)
  return isWide && width >= 280 && (hasLesson || height < 280)
}

function ViewControls({ onDone }: { onDone(): void }): JSX.Element {
  const editor = useEditor()
  return (
    <div class="view-controls">
      <IconButton label="Zoom out" Icon={Minus} onClick={() => runShortcut(editor, '-')} />
      <IconButton label="Fit the maze" Icon={Maximize} onClick={() => runShortcut(editor, '0')} />
      <IconButton label="Zoom in" Icon={Plus} onClick={() => runShortcut(editor, '+')} />
      <Button class="quiet" onClick={onDone}>
        Done
      </Button>
    </div>
  )
}

function Status(): JSX.Element {
  const editor = useEditor()
  const { options, access, saveState } = editor.session
  const title = useComputed(() => editor.shared.maze.value.title).value
  const { headline, detail, state } = currentRouteWords(editor)
  const viewKey = access.value?.keys.view ?? ''
  return (
    <div class="status">
      <p class="route" data-testid="route" data-state={state}>
        <strong>{headline}</strong>
        <span>{detail}</span>
      </p>
      <p role="status">
        {saveState.value === 'offline' && (
          <b class="offline" title="The maze is shown as it was last seen.">
            <CloudOff /> <span>Offline</span>
          </b>
        )}
      </p>
      <h1>
        <a
          href={roomLink(options.origin, options.room, viewKey)}
          target="_blank"
          rel="noreferrer"
          title="Open this maze in a new tab"
        >
          <bdi>{title || 'Mazeroom'}</bdi> <ExternalLink />
        </a>
      </h1>
    </div>
  )
}
