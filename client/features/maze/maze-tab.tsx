import { type Signal, useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import {
  DEFAULT_GENERATOR,
  GENERATOR_NAMES,
  GENERATORS,
  type GeneratorName,
  MAX_SEED,
  randomSeed,
} from '../../../common/generate/names.ts'
import { type Size, sameSize } from '../../../common/maze/geometry.ts'
import { MAX_SIDE, type MazeKind, MIN_SIDE } from '../../../common/maze/maze.ts'
import { useWorkspace } from '../../shell/context.ts'
import { Choice, Dropdown, Form, NumberField, Section } from '../../widgets/fields.tsx'
import { cancelGenerating, clear, convert, generate, resize, startBlank } from './reshape.ts'

type Pattern = GeneratorName | 'blank'

const PATTERNS = {
  blank: 'Empty',
  ...Object.fromEntries(GENERATOR_NAMES.map((name) => [name, GENERATORS[name].label])),
} as Record<Pattern, string>

export function MazeTab(): JSX.Element {
  const { session, shared } = useWorkspace()
  const size = useComputed(() => `${shared.maze.value.width}×${shared.maze.value.height}`).value
  if (session.rules.value.race !== null) return <p>The maze cannot be changed during a race.</p>
  if (!session.canEdit.value) {
    return (
      <p>This maze is {size}. You can only view it; to change it, make your own copy under Room.</p>
    )
  }
  return (
    <>
      <Section title="New maze">
        <NewMaze />
      </Section>
      <Section title="This maze">
        <Resize key={size} />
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
  const maze = useWorkspace().shared.maze.peek()
  const width = useSignal(String(maze.width))
  const height = useSignal(String(maze.height))
  return {
    width,
    height,
    read: () => ({ width: Number(width.value), height: Number(height.value) }),
  }
}

function NewMaze(): JSX.Element {
  const { shared, notices } = useWorkspace()
  const size = useSizeInput()
  const kind = useSignal<MazeKind>(shared.maze.peek().kind)
  const pattern = useSignal<Pattern>(DEFAULT_GENERATOR)
  const seed = useSignal('')
  const loops = useSignal('0')
  const lastSeed = useSignal<number | null>(null)
  const isBusy = useSignal(false)

  const create = async (): Promise<void> => {
    if (isBusy.value) return
    if (pattern.value === 'blank') return startBlank(shared, kind.value, size.read())
    const chosenSeed = seed.value === '' ? randomSeed() : Number(seed.value)
    const options = { algorithm: pattern.value, kind: kind.value, loops: Number(loops.value) / 100 }
    isBusy.value = true
    await generate(shared, { ...options, ...size.read(), seed: chosenSeed }).finally(() => {
      isBusy.value = false
    })
    lastSeed.value = chosenSeed
  }

  return (
    <Form onSubmit={() => notices.attempt('Could not make the maze.', create)}>
      <Choice label="Kind" value={kind} options={{ block: 'Blocks', thin: 'Thin walls' }} />
      <div class="row">
        <NumberField label="Width" value={size.width} min={MIN_SIDE} max={MAX_SIDE} />
        <NumberField label="Height" value={size.height} min={MIN_SIDE} max={MAX_SIDE} />
      </div>
      <div class="row">
        <Dropdown label="Pattern" value={pattern} options={PATTERNS} />
        {isBusy.value ? (
          <button type="button" onClick={cancelGenerating}>
            Cancel
          </button>
        ) : (
          <button key="create" type="submit" class="primary">
            Create
          </button>
        )}
      </div>
      {pattern.value !== 'blank' && (
        <>
          <small>{isBusy.value ? 'Generating…' : `${GENERATORS[pattern.value].summary}.`}</small>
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
  const { shared, notices } = useWorkspace()
  const size = useSizeInput()
  return (
    <Form
      onSubmit={() =>
        notices.attempt('Could not resize the maze.', () => resize(shared, size.read()))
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
  const { shared, notices } = useWorkspace()
  const { kind, teleporter } = shared.maze.value
  const other = kind === 'block' ? 'thin' : 'block'
  const convertKind = async (): Promise<void> => {
    const before = shared.maze.peek()
    await convert(shared, other)
    if (!sameSize(before, shared.maze.peek())) return
    notices.hint(
      'Its corridors and markers do not lie on a regular grid, so its blocks were outlined.',
    )
  }
  return (
    <>
      <button
        type="button"
        onClick={() => notices.attempt('Could not convert the maze.', convertKind)}
      >
        Convert to {other === 'thin' ? 'thin walls' : 'blocks'}
      </button>
      <div class="row">
        <button type="button" onClick={() => clear(shared)}>
          Clear
        </button>
        <button
          type="button"
          disabled={!teleporter}
          onClick={() => shared.edit({ type: 'remove-teleporter' })}
        >
          Remove teleporter
        </button>
      </div>
    </>
  )
}
