import { LayoutGrid } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { useStrayFocus } from '../../widgets/hooks.ts'
import { useGroupHost } from './group-host.ts'
import { GroupPicture, GroupRoute, Members, NotLive } from './group-parts.tsx'
import { useOverview } from './overview.ts'

const MOST_LISTED = 10

/** The group that the host has put on the projector, as everyone in the main room sees it. */
export function ShownGroup(): JSX.Element {
  const { session, isHost } = useEditor()
  const host = useGroupHost()
  const overview = useOverview()
  const number = session.rules.value.groups?.shown
  const group = overview.groups.value?.find((one) => one.number === number)
  const showAll = (): void => {
    host.showOverview(true)
    void host.stopProjecting()
  }
  return (
    <section
      ref={useStrayFocus()}
      tabIndex={-1}
      class="groups shown"
      aria-label="The group on show"
      data-testid="shown-group"
      data-live={!overview.trouble.value}
    >
      <header>
        <h2>Group {number}</h2>
        {group && <Members people={group.details.value.people} most={MOST_LISTED} />}
        {isHost.value && (
          <Button class="quiet" onClick={showAll}>
            <LayoutGrid /> All groups
          </Button>
        )}
      </header>
      <NotLive />
      <div class="picture" role="img" aria-label={`The maze of group ${number}`}>
        {group && <GroupPicture key={number} group={group} margin={12} />}
      </div>
      <footer>{group && <GroupRoute group={group} />}</footer>
    </section>
  )
}
