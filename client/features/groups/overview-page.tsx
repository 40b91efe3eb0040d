import { useComputed, useSignal } from '@preact/signals'
import { Eye, EyeOff, Presentation, Send, Settings2, Snowflake, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { Size } from '../../../common/maze/geometry.ts'
import { counted } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Button, IconButton } from '../../widgets/button.tsx'
import { useMeasured, useStrayFocus } from '../../widgets/hooks.ts'
import { useGroupHost } from './group-host.ts'
import {
  fitMembers,
  GroupPicture,
  GroupRoute,
  GroupRuling,
  type MemberRoom,
  Members,
  NotLive,
} from './group-parts.tsx'
import { useOverview, type WatchedGroup } from './overview.ts'
import { usePassage } from './passage.ts'
import { tile } from './tiling.ts'

const MEMBERS: MemberRoom = {
  namesFrom: { width: 230, height: 230 },
  mostNamed: 6,
  besideFaces: 46,
}

/** All groups at once, for the host. */
export function OverviewPage(): JSX.Element {
  const { layout } = useEditor()
  const overview = useOverview()
  const groups = overview.groups.value
  const box = useRef<HTMLDivElement>(null)
  const area = useSignal<Size>({ width: 1, height: 1 })
  useMeasured(box, area)
  const { columns, card } = tile(groups?.length ?? 0, area.value)
  return (
    <section
      ref={useStrayFocus()}
      tabIndex={-1}
      class="groups overview"
      aria-label="Groups"
      data-live={!overview.trouble.value}
    >
      {!layout.isProjecting.value && <Controls groups={groups ?? []} />}
      <NotLive />
      <div ref={box} class="cards">
        {!groups && <p class="waiting">Loading the groups…</p>}
        <ul style={{ '--columns': columns, '--row-height': `${card.height}px` }}>
          {groups?.map((group) => (
            <Card key={group.number} group={group} size={card} />
          ))}
        </ul>
      </div>
    </section>
  )
}

function Controls({ groups }: { groups: readonly WatchedGroup[] }): JSX.Element {
  const { session, layout } = useEditor()
  const host = useGroupHost()
  const { count = 0, isCalledBack = false } = session.rules.value.groups ?? {}
  const details = groups.map((group) => group.details.value)
  const inAll = (rule: 'frozen' | 'isSolutionHidden'): boolean =>
    details.length > 0 && details.every(({ rules }) => rules[rule])
  const [areFrozen, areHidden] = [inAll('frozen'), inAll('isSolutionHidden')]
  const people = useOverview().peopleCount.value
  return (
    <header>
      <div class="summary">
        <h2>{counted(count, 'group')}</h2>
        <span data-testid="group-people">{counted(people, 'person', 'people')}</span>
        <Button class="link" onClick={() => layout.open('share')}>
          Invite
        </Button>
      </div>
      <div class="commands">
        <Button onClick={() => host.setFrozen(!areFrozen)}>
          <Snowflake /> {areFrozen ? 'Thaw all' : 'Freeze all'}
        </Button>
        <Button onClick={() => host.offerToSend(true)}>
          <Send /> Send a maze…
        </Button>
        <Button onClick={() => host.setCalledBack(!isCalledBack)}>
          {isCalledBack ? 'Send everyone to groups' : 'Call everyone back'}
        </Button>
      </div>
      <div class="icons">
        <IconButton
          Icon={areHidden ? EyeOff : Eye}
          label="Hide all solutions"
          pressed={areHidden}
          onClick={() => host.setSolutionsHidden(!areHidden)}
        />
        <IconButton Icon={Settings2} label="Group settings" onClick={() => layout.open('groups')} />
        <IconButton Icon={X} label="Close the overview" onClick={() => host.showOverview(false)} />
      </div>
    </header>
  )
}

function Card({ group, size }: { group: WatchedGroup; size: Size }): JSX.Element {
  const { session } = useEditor()
  const host = useGroupHost()
  const passage = usePassage()
  const { number } = group
  const title = useComputed(() => group.solved.value?.maze.title).value
  const members = fitMembers(size, MEMBERS)
  const isShown = session.rules.value.groups?.shown === number
  return (
    <li class="card" data-testid="group" data-shown={isShown}>
      <div class="caption">
        <h3>
          Group {number} <GroupRuling group={group} />
        </h3>
        <GroupRoute group={group} />
      </div>
      <Button
        class="picture"
        aria-label={`Enter group ${number}`}
        title={`Enter group ${number}${title ? `: ${title}` : ''}`}
        onClick={() => passage.enter(number)}
      >
        <GroupPicture group={group} margin={4} detail="small" />
      </Button>
      <div class="caption">
        <Members people={group.details.value.people} {...members} />
        <IconButton
          Icon={Presentation}
          label={`Put group ${number} on the projector`}
          pressed={isShown}
          onClick={() => (isShown ? host.stopProjecting() : host.project(number))}
        />
      </div>
    </li>
  )
}
