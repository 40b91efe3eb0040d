import { describeFrame } from '../../../../common/maze/frame.ts'
import './preview.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useMemo, useRef } from 'preact/hooks'
import type { Point } from '../../../../common/maze/geometry.ts'
import { describeRoute, explainNoRoute } from '../../../../common/solve/describe.ts'
import { Button } from '../../../widgets/button.tsx'
import { Dialog } from '../../../widgets/dialog.tsx'
import { Choice } from '../../../widgets/fields.tsx'
import { nameOf, type Review, useFiles } from '../files.ts'
import type { Reading } from '../files.worker.ts'
import { JobBar } from '../progress.tsx'
import { PictureGrid } from './picture-grid.tsx'
import { EndFields, FormatField, GridFields, LayerField, WallFields } from './preview-fields.tsx'
import { PreviewPicture } from './preview-picture.tsx'
import { type End, Trial } from './trial.ts'

const VIEWS = { maze: 'Maze', picture: 'Picture' }

/** Shows how a file was read, and lets the user put it right before it replaces the maze. */
export function PreviewDialog({ of, onClose }: { of: Review; onClose(): void }): JSX.Element {
  const files = useFiles()
  const { notices, refusal } = files.editor
  const failure = `Could not open ${nameOf(of.file)}.`
  const trial = useMemo(
    () =>
      new Trial(files, of, (error) => {
        files.endReview()
        notices.fail(failure, error)
      }),
    [files, of, notices, failure],
  )
  const picked = useSignal<End>('start')
  const isGridSure = of.reading?.guesses.grid?.isDoubtful === false
  const view = useSignal<keyof typeof VIEWS>(isGridSure ? 'maze' : 'picture')
  const showPicture = (): void => {
    view.value = 'picture'
  }
  const onPick = (cell: Point): void => trial.place(picked.value, cell)
  const ready = refusal.value ? null : trial.ready.value
  const open = (): void => {
    if (!ready) return
    onClose()
    // The warnings have been seen here.
    void notices.attempt(failure, () => files.adopt(of.file, { ...ready, warnings: [] }))
  }
  return (
    <Dialog title={`Open ${nameOf(of.file)}?`} wide onClose={onClose}>
      <Doubts trial={trial} />
      <div class="file-preview">
        <div class="stack">
          {trial.hasGrid && view.value === 'picture' ? (
            <PictureGrid trial={trial} onPick={onPick} />
          ) : (
            <PreviewPicture trial={trial} onPick={onPick} />
          )}
          <div class="caption">
            <p role="status">
              {!trial.fault.value && trial.reading.value && (
                <Summary reading={trial.reading.value} />
              )}
            </p>
            {trial.hasGrid && <Choice label="Show" value={view} options={VIEWS} />}
          </div>
        </div>
        <div class="stack">
          {trial.hasGrid && <GridFields trial={trial} onEdit={showPicture} />}
          <LayerField trial={trial} />
          <WallFields trial={trial} />
          <EndFields trial={trial} picked={picked} />
          <FormatField trial={trial} />
        </div>
      </div>
      <div class="actions">
        {refusal.value && <p role="alert">{refusal}</p>}
        <JobBar job={files.reader} />
        <Button onClick={() => files.cancelReview()}>Cancel</Button>
        <Button class="primary" disabled={!ready} onClick={open}>
          Open
        </Button>
      </div>
    </Dialog>
  )
}

/** It never shrinks, so that the picture does not move away as the doubts are settled. */
function Doubts({ trial }: { trial: Trial }): JSX.Element {
  const reading = trial.reading.value
  const fault = trial.fault.value ?? reading?.unknownSymbol
  const warnings = trial.fault.value ? [] : (reading?.warnings ?? [])
  const isSettled = reading && !fault && warnings.length === 0
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (box.current) box.current.style.minHeight = `${box.current.offsetHeight}px`
  })
  return (
    <div
      class="doubts"
      role="alert"
      ref={box}
      data-kind={fault ? 'fault' : isSettled ? 'settled' : 'guess'}
    >
      {fault && <p>{fault}</p>}
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {isSettled && <p>Nothing is left to guess.</p>}
    </div>
  )
}

function Summary({ reading: { maze, route } }: { reading: Reading }): JSX.Element {
  const solution = route ? describeRoute(route) : `No route: ${explainNoRoute(maze)}`
  return (
    <>
      {useFiles().maySeeSolution.value && <b>{solution}</b>}{' '}
      <small>
        {describeFrame(maze)}
        {maze.grid === 'square' && ' cells'}
      </small>
    </>
  )
}
