import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { GENERATOR_NAMES, GENERATORS, isPerfect, MAX_SEED } from '../../../common/generate/names.ts'
import { describeFrame } from '../../../common/maze/frame.ts'
import { GRID_NAMES, GRIDS, type GridName } from '../../../common/maze/grid/list.ts'
import { MIN_SIDE } from '../../../common/maze/maze.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import {
  Checkbox,
  Choice,
  Dropdown,
  Form,
  NumberField,
  Section,
  Select,
} from '../../widgets/fields.tsx'
import { makerOf } from './maker.ts'
import type { Pattern } from './recipe.ts'
import { ShapeSelect, ShapeSource } from './shape-fields.tsx'

const PATTERNS = {
  blank: 'Empty',
  ...Object.fromEntries(GENERATOR_NAMES.map((name) => [name, GENERATORS[name].label])),
} as Record<Pattern, string>

const GRID_LABELS = Object.fromEntries(
  GRID_NAMES.map((name) => [name, GRIDS[name].label]),
) as Record<GridName, string>

export function MazeTab(): JSX.Element {
  const { session, shared, refusal, standIn } = useEditor()
  const size = useComputed(() => describeFrame(shared.maze.value)).value
  if (refusal.value) {
    const isViewer = session.access.value?.role === 'view'
    return (
      <p>
        {standIn.value ? 'The room’s' : 'This'} maze is {size}. {refusal.value}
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
  const { notices, shared } = useEditor()
  const maker = makerOf(useEditor())
  const { recipe } = maker
  const { maxSide, widthFor } = GRIDS[recipe.grid.value]
  const isOtherGrid = useComputed(() => recipe.grid.value !== shared.maze.value.grid)
  const resize = (): void =>
    void notices.attempt('Could not resize the maze.', () => maker.offerToResize(recipe.size))
  return (
    <Form onSubmit={resize}>
      <div class="row">
        {!widthFor && (
          <NumberField label="Width" value={recipe.width} min={MIN_SIDE} max={maxSide} />
        )}
        <NumberField
          label={widthFor ? 'Rings' : 'Height'}
          value={recipe.height}
          min={MIN_SIDE}
          max={maxSide}
        />
        <button type="submit" disabled={isOtherGrid.value}>
          Resize
        </button>
      </div>
    </Form>
  )
}

function NewMaze(): JSX.Element {
  const { notices } = useEditor()
  const maker = makerOf(useEditor())
  const { isBusy, lastSeed, recipe } = maker
  const { grid, kind, pattern, loops, seed } = recipe
  const make = (how: 'create' | 'play'): void => {
    if (!isBusy.value) void notices.attempt('Could not make the maze.', () => maker[how]())
  }
  return (
    <Form onSubmit={() => make('create')}>
      <div class="row">
        <Select
          label="Grid"
          value={grid.value}
          options={GRID_LABELS}
          onChange={(name) => recipe.chooseGrid(name)}
        />
        <ShapeSelect />
      </div>
      <ShapeSource />
      {recipe.offersKinds.value && (
        <Choice label="Kind" value={kind} options={{ block: 'Blocks', thin: 'Thin walls' }} />
      )}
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
            <small>
              {GENERATORS[pattern.value].summary}.{' '}
              {isPerfect(pattern.value) && (
                <Button class="link" onClick={() => make('play')}>
                  Watch it work
                </Button>
              )}
            </small>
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
  const editor = useEditor()
  const { kind, grid, moves, teleporter } = editor.shared.maze.value
  const other = kind === 'block' ? 'thin' : 'block'
  const maker = makerOf(editor)
  const convert = (): Promise<boolean> =>
    editor.notices.attempt('Could not convert the maze.', () => maker.convert(other))
  return (
    <>
      {grid === 'square' && (
        <>
          <Checkbox
            checked={moves === 8}
            onChange={() => editor.edit({ type: 'moves', moves: moves === 8 ? 4 : 8 })}
          >
            Diagonal moves
          </Checkbox>
          <Button onClick={convert}>Convert to {other === 'thin' ? 'thin walls' : 'blocks'}</Button>
        </>
      )}
      <div class="row">
        <Button onClick={() => maker.offerToClear()}>Clear</Button>
        <Button disabled={!teleporter} onClick={() => maker.removeTeleporter()}>
          Remove teleporter
        </Button>
      </div>
    </>
  )
}
