import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { GENERATOR_NAMES, GENERATORS, MAX_SEED } from '../../../common/generate/names.ts'
import { MAX_SIDE, MIN_SIDE } from '../../../common/maze/maze.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { Choice, Dropdown, Form, NumberField, Section } from '../../widgets/fields.tsx'
import { makerOf } from './maker.ts'
import type { Pattern } from './recipe.ts'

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
      <Section title="Size">
        <SizeFields />
      </Section>
      <Section title="New maze of that size">
        <NewMaze />
      </Section>
      <Section title="This maze">
        <WholeMaze />
      </Section>
    </>
  )
}

/** The size both of a new maze and of this one, once it is resized. */
function SizeFields(): JSX.Element {
  const { notices } = useEditor()
  const maker = makerOf(useEditor())
  const { recipe } = maker
  const resize = (): void =>
    void notices.attempt('Could not resize the maze.', () => maker.offerToResize(recipe.size))
  return (
    <Form onSubmit={resize}>
      <div class="row">
        <NumberField label="Width" value={recipe.width} min={MIN_SIDE} max={MAX_SIDE} />
        <NumberField label="Height" value={recipe.height} min={MIN_SIDE} max={MAX_SIDE} />
        <button type="submit">Resize</button>
      </div>
    </Form>
  )
}

function NewMaze(): JSX.Element {
  const { notices } = useEditor()
  const maker = makerOf(useEditor())
  const { isBusy, lastSeed } = maker
  const { kind, pattern, loops, seed } = maker.recipe
  const submit = (): void => {
    if (!isBusy.value) void notices.attempt('Could not make the maze.', () => maker.create())
  }
  return (
    <Form onSubmit={submit}>
      <Choice label="Kind" value={kind} options={{ block: 'Blocks', thin: 'Thin walls' }} />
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

function WholeMaze(): JSX.Element {
  const { shared, notices } = useEditor()
  const { kind, teleporter } = shared.maze.value
  const other = kind === 'block' ? 'thin' : 'block'
  const maker = makerOf(useEditor())
  return (
    <>
      <Button
        onClick={() => notices.attempt('Could not convert the maze.', () => maker.convert(other))}
      >
        Convert to {other === 'thin' ? 'thin walls' : 'blocks'}
      </Button>
      <div class="row">
        <Button onClick={() => maker.offerToClear()}>Clear</Button>
        <Button disabled={!teleporter} onClick={() => maker.removeTeleporter()}>
          Remove teleporter
        </Button>
      </div>
    </>
  )
}
