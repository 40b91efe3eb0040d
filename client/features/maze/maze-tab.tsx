import { type Signal, useComputed, useSignal, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import {
  DEFAULT_GENERATOR,
  GENERATOR_NAMES,
  GENERATORS,
  type GeneratorName,
  MAX_SEED,
  randomSeed,
} from '../../../common/generate/names.ts'
import type { Size } from '../../../common/maze/geometry.ts'
import { MAX_SIDE, type MazeKind, MIN_SIDE } from '../../../common/maze/maze.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { Choice, Dropdown, Form, NumberField, Section } from '../../widgets/fields.tsx'
import { useMaker } from './maker.ts'

type Pattern = GeneratorName | 'blank'

const PATTERNS = {
  blank: 'Empty',
  ...Object.fromEntries(GENERATOR_NAMES.map((name) => [name, GENERATORS[name].label])),
} as Record<Pattern, string>

export function MazeTab(): JSX.Element {
  const { session, shared, refusal } = useEditor()
  const size = useComputed(() => `${shared.maze.value.width}×${shared.maze.value.height}`).value
  if (refusal.value) {
    const isViewer = session.access.value?.role === 'view'
    return (
      <p>
        This maze is {size}. {refusal.value}
        {isViewer && ' To change it, make your own copy under Room.'}
      </p>
    )
  }
  return (
    <>
      <Section title="New maze">
        <NewMaze />
      </Section>
      <Section title="This maze">
        <Resize />
        <WholeMaze />
      </Section>
    </>
  )
}

interface SizeInput {
  readonly width: Signal<string>
  readonly height: Signal<string>
  read(): Size
}

function useSizeInput(): SizeInput {
  const maze = useEditor().shared.maze.peek()
  const width = useSignal(String(maze.width))
  const height = useSignal(String(maze.height))
  return {
    width,
    height,
    read: () => ({ width: Number(width.value), height: Number(height.value) }),
  }
}

function NewMaze(): JSX.Element {
  const { shared, notices } = useEditor()
  const maker = useMaker()
  const size = useSizeInput()
  const kind = useSignal<MazeKind>(shared.maze.peek().kind)
  const pattern = useSignal<Pattern>(DEFAULT_GENERATOR)
  const seed = useSignal('')
  const loops = useSignal('0')
  const lastSeed = useSignal<number | null>(null)
  const isBusy = useSignal(false)

  const create = async (): Promise<void> => {
    if (pattern.value === 'blank') return maker.startBlank(kind.value, size.read())
    const chosenSeed = seed.value === '' ? randomSeed() : Number(seed.value)
    const options = { algorithm: pattern.value, kind: kind.value, loops: Number(loops.value) / 100 }
    isBusy.value = true
    const isMade = await maker
      .generate({ ...options, ...size.read(), seed: chosenSeed })
      .finally(() => {
        isBusy.value = false
      })
    if (isMade) lastSeed.value = chosenSeed
  }

  const submit = (): void => {
    if (!isBusy.value) void notices.attempt('Could not make the maze.', create)
  }
  return (
    <Form onSubmit={submit}>
      <Choice label="Kind" value={kind} options={{ block: 'Blocks', thin: 'Thin walls' }} />
      <div class="row">
        <NumberField label="Width" value={size.width} min={MIN_SIDE} max={MAX_SIDE} />
        <NumberField label="Height" value={size.height} min={MIN_SIDE} max={MAX_SIDE} />
      </div>
      <div class="row">
        <Dropdown label="Pattern" value={pattern} options={PATTERNS} />
        <button type="submit" class="primary" aria-disabled={isBusy.value}>
          Create
        </button>
      </div>
      {pattern.value !== 'blank' && (
        <>
          {isBusy.value ? (
            <small>
              Generating…{' '}
              <Button class="link" onClick={() => maker.cancel()}>
                Cancel
              </Button>
            </small>
          ) : (
            <small>{GENERATORS[pattern.value].summary}.</small>
          )}
          <div class="row">
            <NumberField label="Loops, %" value={loops} min={0} max={100} />
            <NumberField label="Seed" value={seed} min={0} max={MAX_SEED} placeholder="Random" />
          </div>
        </>
      )}
      {lastSeed.value !== null && pattern.value !== 'blank' && (
        <small>Made with seed {lastSeed.value}.</small>
      )}
    </Form>
  )
}

function Resize(): JSX.Element {
  const { shared, notices } = useEditor()
  const maker = useMaker()
  const size = useSizeInput()
  const width = useComputed(() => String(shared.maze.value.width))
  const height = useComputed(() => String(shared.maze.value.height))
  useSignalEffect(() => {
    size.width.value = width.value
    size.height.value = height.value
  })
  return (
    <Form
      onSubmit={() =>
        notices.attempt('Could not resize the maze.', () => maker.resize(size.read()))
      }
    >
      <div class="row">
        <NumberField label="Columns" value={size.width} min={MIN_SIDE} max={MAX_SIDE} />
        <NumberField label="Rows" value={size.height} min={MIN_SIDE} max={MAX_SIDE} />
        <button type="submit">Resize</button>
      </div>
    </Form>
  )
}

function WholeMaze(): JSX.Element {
  const { shared, notices } = useEditor()
  const { kind, teleporter } = shared.maze.value
  const other = kind === 'block' ? 'thin' : 'block'
  const maker = useMaker()
  return (
    <>
      <Button
        onClick={() => notices.attempt('Could not convert the maze.', () => maker.convert(other))}
      >
        Convert to {other === 'thin' ? 'thin walls' : 'blocks'}
      </Button>
      <div class="row">
        <Button onClick={() => maker.clear()}>Clear</Button>
        <Button disabled={!teleporter} onClick={() => maker.removeTeleporter()}>
          Remove teleporter
        </Button>
      </div>
    </>
  )
}
