import type { Signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { FORMAT_NAMES, FORMAT_TYPES, isFormatName } from '../../../../common/formats/names.ts'
import { counted } from '../../../../common/words.ts'
import { Checkbox } from '../../../widgets/fields.tsx'
import type { End, Trial } from './trial.ts'

/** A file with more than these is hardly a maze, and its rarest symbols stay as they were read. */
const MOST_SYMBOLS = 60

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
          {detected ? `${FORMAT_TYPES[detected].label} (detected)` : 'Detect the format'}
        </option>
        {FORMAT_NAMES.map((name) => (
          <option key={name} value={name}>
            {FORMAT_TYPES[name].label}
          </option>
        ))}
      </select>
    </div>
  )
}

export function WallFields({ trial }: { trial: Trial }): JSX.Element | null {
  const symbols = trial.reading.value?.guesses.symbols ?? []
  if (symbols.length === 0) return null
  // A picture's shades are counted in pixels, which help nobody choose.
  const countsCells = trial.reading.value?.format !== 'png'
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
            <kbd>{symbol.trim() || 'blank'}</kbd>{' '}
            {countsCells && <small>{counted(count, 'cell')}</small>}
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
      <legend>Click the maze to move the</legend>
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
  const input = useRef<HTMLInputElement>(null)
  const value = cell?.[axis]
  // Set only when it changes, so that a reading that comes in does not refill a field just emptied.
  useLayoutEffect(() => {
    if (input.current) input.current.value = `${value ?? ''}`
  }, [value])
  const onInput = (typed: number): void => {
    const [x, y] = cell ?? [0, 0]
    if (!Number.isNaN(typed)) trial.place(end, axis === 0 ? [typed, y] : [x, typed])
  }
  return (
    <label class="coordinate">
      <span aria-hidden="true">{'xy'[axis]}</span>
      <input
        ref={input}
        type="number"
        inputMode="numeric"
        min={0}
        aria-label={label}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
        onBlur={({ currentTarget }) => {
          currentTarget.value = `${value ?? ''}`
        }}
      />
    </label>
  )
}
