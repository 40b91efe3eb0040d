import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { useStrayFocus } from '../../widgets/hooks.ts'
import { Members } from './group-parts.tsx'
import { usePassage } from './passage.ts'

/** What somebody sees between the main room's link and their group. */
export function Picker(): JSX.Element {
  const { session, shared } = useEditor()
  const passage = usePassage()
  const { count = 0, joining } = session.rules.value.groups ?? {}
  const memberships = joining === 'pick' && passage.memberships.value
  const isHeld = passage.destination.value !== null && session.drafts.value.length > 0
  const { title } = shared.maze.value
  const isOffline = session.saveState.value === 'offline'
  const trouble = isOffline
    ? 'There is no connection. This page keeps trying.'
    : passage.failure.value
  return (
    <section ref={useStrayFocus()} tabIndex={-1} class="groups picker" aria-label="Groups">
      {title && (
        <p class="room-title">
          <bdi>{title}</bdi>
        </p>
      )}
      <h2>{memberships ? 'Pick your group' : 'Going to your group…'}</h2>
      <div role="status">{trouble && <p class="caution">{trouble}</p>}</div>
      {isHeld && (
        <div class="held stack">
          <p>Some of your edits in this room were not saved. Their draft does not come with you.</p>
          <Button class="primary" onClick={() => passage.leaveDraftsBehind()}>
            Go to my group
          </Button>
        </div>
      )}
      {memberships && (
        <ul class="choices">
          {Array.from({ length: count }, (_, at) => at + 1).map((number) => (
            <li key={number} class="card" data-testid="group">
              <Button onClick={() => passage.enter(number)}>Group {number}</Button>
              <Members people={memberships.filter(({ group }) => group === number)} />
            </li>
          ))}
        </ul>
      )}
    </section>
  )
}
