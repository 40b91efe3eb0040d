import { useSignal } from '@preact/signals'
import { LayoutGrid } from 'lucide-preact'
import type { JSX } from 'preact'
import type { Size } from '../../../common/maze/geometry.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { useMeasured, useStrayFocus } from '../../widgets/hooks.ts'
import { useGroupHost } from './group-host.ts'
import {
  fitMembers,
  GroupPicture,
  GroupRoute,
  type MemberRoom,
  Members,
  NotLive,
} from './group-parts.tsx'
import { useOverview } from './overview.ts'

/** On a smaller screen, names would take the maze's room. */
const MEMBERS: MemberRoom = {
  namesFrom: { width: 700, height: 500 },
  mostNamed: 10,
  besideFaces: 200,
}

/** The group that the host has put on the projector, as everyone in the main room sees it. */
export function ShownGroup(): JSX.Element {
  const { session, isHost } = useEditor()
  const host = useGroupHost()
  const overview = useOverview()
  const number = session.rules.value.groups?.shown
  const group = overview.groups.value?.find((one) => one.number === number)
  const screen = useStrayFocus()
  const size = useSignal<Size>({ width: 1, height: 1 })
  useMeasured(screen, size)
  const members = fitMembers(size.value, MEMBERS)
  const showAll = (): void => {
    host.showOverview(true)
    void host.stopProjecting()
  }
  return (
    <section
      ref={screen}
      tabIndex={-1}
      class="groups shown"
      aria-label="The group on show"
      data-testid="shown-group"
      data-live={!overview.trouble.value}
    >
      <header>
        <h2>Group {number}</h2>
        {group && <Members people={group.details.value.people} {...members} />}
        {isHost.value && (
          <Button class="quiet" aria-label="All groups" onClick={showAll}>
            <LayoutGrid /> {!members.onlyFaces && 'All groups'}
          </Button>
        )}
      </header>
      <NotLive />
      <div class="picture" role="img" aria-label={`The maze of group ${number}`}>
        {group && <GroupPicture key={number} group={group} margin={12} detail="full" />}
      </div>
      <footer>{group && <GroupRoute group={group} />}</footer>
    </section>
  )
}
