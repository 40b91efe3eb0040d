import { LayoutGrid } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import type { Groups, Rules } from '../../../common/protocol/rules.ts'
import { counted } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { useGroupHost } from './group-host.ts'
import { usePassage } from './passage.ts'

/** Says which group this is, or that the room has groups, and leads to the other side. */
export function GroupStrip(): JSX.Element | null {
  const { session, isHost } = useEditor()
  const { group, groups } = session.rules.value
  if (group) return <InGroup {...group} />
  return groups && isHost.value ? <InMainRoom {...groups} /> : null
}

function InGroup({ number, joining, isCalledBack }: NonNullable<Rules['group']>): JSX.Element {
  const { session, isHost } = useEditor()
  const passage = usePassage()
  const link = passage.mainRoomLink
  const isMember = session.access.value?.role === 'edit'
  return (
    <Strip>
      <p>
        <b>Group {number}</b>
        {isCalledBack && '. The host has called everyone back.'}
      </p>
      {link && (isHost.value || isCalledBack) && (
        <a class="button" href={link}>
          {isHost.value ? 'All groups' : 'Main room'}
        </a>
      )}
      {link && isMember && joining === 'pick' && !isCalledBack && (
        <Button onClick={() => passage.pickAgain()}>Change group</Button>
      )}
    </Strip>
  )
}

function InMainRoom({ count, isCalledBack, shown }: Groups): JSX.Element {
  const host = useGroupHost()
  const whereabouts = isCalledBack ? 'Everyone is called back' : 'Everyone works in groups'
  return (
    <Strip>
      <p>
        <b>Main room.</b> {shown === null ? whereabouts : `The others here see group ${shown}`}.
      </p>
      <Button onClick={() => host.openOverview()}>See {counted(count, 'group')}</Button>
    </Strip>
  )
}

function Strip({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="strip" data-kind="groups" data-testid="group-strip">
      <LayoutGrid />
      {children}
    </div>
  )
}
