import type { Signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import {
  FORMAT_NAMES,
  FORMAT_TYPES,
  type FormatName,
  isFormatName,
} from '../../../../common/formats/names.ts'
import { MIN_SIDE } from '../../../../common/maze/maze.ts'
import { counted } from '../../../../common/words.ts'
import { Checkbox, Select } from '../../../widgets/fields.tsx'
import type { End, Trial } from './trial.ts'

/** A file with more than these is hardly a maze, and its rarest symbols stay as they were read. */
const MOST_SYMBOLS = 60
const SHADES: Readonly<Record<string, string>> = { dark: 'Dark', light: 'Light' }

export function FormatField({ trial }: { trial: Trial }): JSX.Element {
  const id = useId()
  const chosen = trial.choices.value.format
  const detected = chosen ? undefined : trial.reading.value?.format
  return (
    <div class="field">
      <label for={id}>Read as</label>
      <select
        id={id}
        value={chosen ?? ''}
        onChange={({ currentTarget: { value } }) =>
          trial.readAs(isFormatName(value) ? value : undefined)
        }
      >
        <option value="">
          {detected ? `${labelOf(detected)} (detected)` : 'Detect the format'}
        </option>
        {FORMAT_NAMES.map((name) => (
          <option key={name} value={name}>
            {labelOf(name)}
          </option>
        ))}
      </select>
    </div>
  )
}

/** The `png` format reads other pictures too. */
function labelOf(format: FormatName): string {
  return format === 'png' ? 'Picture' : FORMAT_TYPES[format].label
}

export function GridFields({ trial, onEdit }: { trial: Trial; onEdit(): void }): JSX.Element {
  const field = (side: 'width' | 'height', label: string): JSX.Element => (
    <TrialNumber
      label={label}
      shown={label}
      least={MIN_SIDE}
      value={trial.cells?.[side]}
      onInput={(count) => {
        trial.setCells(side, count)
        onEdit()
      }}
    />
  )
  return (
    <fieldset>
      <legend>Cells in the picture</legend>
      <div class="cells">
        {field('width', 'Columns')}
        {field('height', 'Rows')}
      </div>
    </fieldset>
  )
}

export function LayerField({ trial }: { trial: Trial }): JSX.Element | null {
  const { names = [], read = 0 } = trial.reading.value?.guesses.layer ?? {}
  if (names.length < 2) return null
  // By number, since layers may share a name.
  const options = names.map((name, place) => [`${place + 1}`, name || `Layer ${place + 1}`])
  return (
    <Select
      label="Layer"
      value={trial.choices.value.layer ?? `${read + 1}`}
      options={Object.fromEntries(options)}
      onChange={(layer) => trial.readLayer(layer)}
    />
  )
}

export function WallFields({ trial }: { trial: Trial }): JSX.Element | null {
  const symbols = trial.reading.value?.guesses.symbols ?? []
  if (symbols.length === 0) return null
  if (trial.reading.value?.format === 'png') {
    const choose = (shade: string): void => trial.setWalls([shade])
    return <Select label="Walls are" value={trial.walls[0]} options={SHADES} onChange={choose} />
  }
  return (
    <fieldset>
      <legend>Walls are</legend>
      <div class="symbols">
        {symbols.slice(0, MOST_SYMBOLS).map(({ symbol, count }) => (
          <Checkbox
            key={symbol}
            checked={trial.walls.includes(symbol)}
            onChange={() => trial.toggleWall(symbol)}
          >
            <kbd>{symbol.trim() || 'blank'}</kbd> <small>{counted(count, 'cell')}</small>
          </Checkbox>
        ))}
      </div>
    </fieldset>
  )
}

/** The ends by their coordinates, and which of them a click on the preview moves. */
export function EndFields({ trial, picked }: { trial: Trial; picked: Signal<End> }): JSX.Element {
  const group = useId()
  const goals = trial.reading.value?.maze.goals.length ?? 1
  const row = (end: End, label: string): JSX.Element => (
    <div class="end">
      <label class="checkbox">
        <input
          type="radio"
          name={group}
          checked={picked.value === end}
          onChange={() => {
            picked.value = end
          }}
        />
        {label}
      </label>
      <Coordinate trial={trial} end={end} axis={0} label={`${label} x`} />
      <Coordinate trial={trial} end={end} axis={1} label={`${label} y`} />
    </div>
  )
  return (
    <fieldset class="stack">
      <legend>Choose an end, then its cell</legend>
      {row('start', 'Start')}
      {row('goal', 'Goal')}
      {goals > 1 && (
        <small>The file has {counted(goals, 'goal')}. Moving one replaces them all.</small>
      )}
    </fieldset>
  )
}

interface CoordinateProps {
  readonly trial: Trial
  readonly end: End
  readonly axis: 0 | 1
  readonly label: string
}

function Coordinate({ trial, end, axis, label }: CoordinateProps): JSX.Element {
  const cell = trial.end(end)
  const [x, y] = cell ?? [0, 0]
  return (
    <TrialNumber
      label={label}
      shown={'xy'[axis]}
      least={0}
      value={cell?.[axis]}
      onInput={(typed) => trial.place(end, axis === 0 ? [typed, y] : [x, typed])}
    />
  )
}

interface TrialNumberProps {
  readonly label: string
  /** What stands beside it. */
  readonly shown: string
  readonly least: number
  readonly value: number | undefined
  onInput(typed: number): void
}

/** A number that a reading supplies until the user types another. */
function TrialNumber({ label, shown, least, value, onInput }: TrialNumberProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null)
  // Set only when it changes, so that a reading that comes in does not refill a field just emptied.
  useLayoutEffect(() => {
    if (input.current) input.current.value = `${value ?? ''}`
  }, [value])
  return (
    <label class="number">
      <span aria-hidden="true">{shown}</span>
      <input
        ref={input}
        type="number"
        inputMode="numeric"
        min={least}
        aria-label={label}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          if (Number.isInteger(valueAsNumber)) onInput(valueAsNumber)
        }}
        onBlur={({ currentTarget }) => {
          currentTarget.value = `${value ?? ''}`
        }}
      />
    </label>
  )
}
