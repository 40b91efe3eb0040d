import { LayoutGrid } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import type { Groups, Rules } from '../../../common/protocol/rules.ts'
import { counted } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { useGroupHost } from './group-host.ts'
import { useOverview } from './overview.ts'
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
  const hasLink = passage.mainRoomLink.value !== null
  const isStudent = session.access.value?.role === 'edit'
  return (
    <Strip>
      <p>
        <b>Group {number}</b>
        {isCalledBack && '. The host has called everyone back.'}
        {isCalledBack && !hasLink && ' Ask for the main room’s link.'}
      </p>
      {hasLink && (isHost.value || isCalledBack) && (
        <Button onClick={() => passage.goToMainRoom()}>
          {isHost.value ? 'All groups' : 'Main room'}
        </Button>
      )}
      {hasLink && isStudent && joining === 'pick' && !isCalledBack && (
        <Button onClick={() => passage.pickAgain()}>Change group</Button>
      )}
    </Strip>
  )
}

function InMainRoom({ count, isCalledBack, shown }: Groups): JSX.Element {
  const host = useGroupHost()
  const inGroups = useOverview().peopleCount.value
  const hasLesson = host.hasLesson.value
  const left = inGroups > 0 && `${counted(inGroups, 'person is', 'people are')} still in a group.`
  return (
    <Strip>
      <p>
        <b>Main room.</b> {isCalledBack ? left : 'Students in groups do not see it.'}
        {shown !== null && !hasLesson && ` The others here see group ${shown}.`}
      </p>
      {hasLesson && !isCalledBack && (
        <Button onClick={() => host.setCalledBack(true)}>Call everyone back</Button>
      )}
      {!hasLesson && !isCalledBack && (
        <Button onClick={() => host.offerToSend(true)}>Send this maze…</Button>
      )}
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
