import { Pause, Play, StepBack, StepForward } from 'lucide-preact'
import type { JSX } from 'preact'
import { formatNumber } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Button, IconButton } from '../../widgets/button.tsx'
import { boundTo } from '../../widgets/fields.tsx'
import { describeMoment } from './moment-words.ts'
import { SPEEDS, useReplay } from './player.ts'

/** It runs under the whole maze: the longer the slider, the finer a long history can be scrubbed. */
export function TimelineBar(): JSX.Element | null {
  const editor = useEditor()
  const { replay, player } = useReplay()
  const isInPast = replay.isInPast.value
  if (!isInPast && !editor.isShowing('History')) return null
  const [position, length] = [replay.position.value, replay.history.length.value]
  const shown = replay.shown.value
  const place = `${formatNumber(position)} of ${formatNumber(length)}`
  const moment = shown && describeMoment(shown, replay.history, editor.hidesSolution.value)
  const isPlaying = player.isPlaying.value
  return (
    <section class="timeline" aria-label="Timeline" data-past={isInPast}>
      <IconButton
        Icon={StepBack}
        label="Earlier"
        repeats
        disabled={length === 0}
        onClick={() => player.step(-1)}
      />
      <IconButton
        Icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Play'}
        repeats
        disabled={length === 0}
        onClick={() => player.toggle()}
      />
      <IconButton
        Icon={StepForward}
        label="Later"
        repeats
        disabled={!isInPast}
        onClick={() => player.step(1)}
      />
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={moment ? `${place}. ${moment}` : 'Now'}
        min={0}
        max={length}
        value={position}
        disabled={length === 0}
        onInput={({ currentTarget }) => player.goTo(currentTarget.valueAsNumber)}
      />
      {/* As wide as it can get, so that the slider keeps its length during a drag. */}
      <small
        class="place wide-only"
        data-testid="place"
        style={{ width: `${2 * formatNumber(length).length + 3}ch` }}
      >
        {place}
      </small>
      <select aria-label="Speed" {...boundTo(player.speed, Number)}>
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <Button class={isInPast ? 'primary' : ''} disabled={!isInPast} onClick={() => replay.leave()}>
        Back to now
      </Button>
    </section>
  )
}
