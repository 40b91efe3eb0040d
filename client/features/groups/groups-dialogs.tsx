import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { MAX_GROUP_CELLS, MAX_GROUPS } from '../../../common/protocol/limits.ts'
import type { Joining } from '../../../common/protocol/rules.ts'
import { RequestError } from '../../../common/session/request-error.ts'
import { counted } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { MazePicture } from '../../editor/components/maze-picture.tsx'
import { Button } from '../../widgets/button.tsx'
import { Dialog } from '../../widgets/dialog.tsx'
import { Choice, Form, NumberField } from '../../widgets/fields.tsx'
import { useGroupHost } from './group-host.ts'

const USUAL_GROUP_SIZE = 4
const USUAL_GROUP_COUNT = 6

const JOINING_HELP: Readonly<Record<Joining, string>> = {
  pick: 'Each student chooses a group, and can change it.',
  deal: 'Each student is put into the smallest group, and stays there.',
}

export function GroupsDialogs(): JSX.Element | null {
  const { layout, isHost } = useEditor()
  const isSending = useGroupHost().isSending.value
  if (!isHost.value) return null
  if (layout.dialog.value === 'groups') return <SplitDialog />
  return isSending ? <SendDialog /> : null
}

function SplitDialog(): JSX.Element {
  const { session, layout } = useEditor()
  const host = useGroupHost()
  const { groups } = session.rules.value
  const students = session.people.others.peek().filter(({ role }) => role === 'edit')
  const fitting = Math.ceil(new Set(students.map(({ author }) => author)).size / USUAL_GROUP_SIZE)
  const suggested = fitting > 1 ? Math.min(fitting, MAX_GROUPS) : USUAL_GROUP_COUNT
  const count = useSignal(String(groups?.count ?? suggested))
  const joining = useSignal<Joining>(groups?.joining ?? 'pick')
  const close = (): void => layout.open(null)
  const split = (): void => {
    close()
    void host.split(Number(count.value), joining.value)
  }
  const remove = (): void => {
    close()
    if (groups) void host.deleteGroups(groups.count)
  }
  return (
    <Dialog title="Lab groups" onClose={close}>
      <p>
        {groups ? 'A group that you add' : 'Each group'} gets its own copy of this room’s maze. The
        room’s edit link and QR code lead each student to their group.
      </p>
      <SizeCaution />
      <Form onSubmit={split}>
        <NumberField label="Groups" value={count} min={groups?.count ?? 1} max={MAX_GROUPS} />
        <Choice
          label="How students come to a group"
          value={joining}
          options={{ pick: 'Students pick', deal: 'Dealt evenly' }}
        />
        <small>{JOINING_HELP[joining.value]}</small>
        {groups && (
          <>
            <small>Groups can be added. To have fewer, delete them all and split again.</small>
            <Button class="danger" onClick={remove}>
              Delete the groups
            </Button>
          </>
        )}
        <div class="actions">
          <Button onClick={close}>Cancel</Button>
          <button type="submit" class="primary">
            {groups ? 'Apply' : 'Split the room'}
          </button>
        </div>
      </Form>
    </Dialog>
  )
}

function SendDialog(): JSX.Element {
  const { session, shared, layout } = useEditor()
  const host = useGroupHost()
  const close = (): void => host.offerToSend(false)
  const change = (): void => {
    close()
    host.showOverview(false)
    layout.showTab('Maze')
  }
  const send = (): void => {
    close()
    void host.sendMaze()
  }
  const count = session.rules.value.groups?.count ?? 0
  return (
    <Dialog title={`Send this maze to ${counted(count, 'group')}?`} onClose={close}>
      <div class="maze-to-send" role="img" aria-label="The main room’s maze">
        <MazePicture shown={() => ({ maze: shared.maze.value, route: null })} margin={8} />
      </div>
      <p>
        This is the main room’s maze. It replaces every group’s. What a group has drawn stays in its
        history.
      </p>
      <SizeCaution />
      <div class="actions">
        <Button onClick={change}>Change it first</Button>
        <Button class="primary" onClick={send}>
          Send the maze
        </Button>
      </div>
    </Dialog>
  )
}

function SizeCaution(): JSX.Element | null {
  const { cells } = useEditor().shared.maze.value
  if (cells.length <= MAX_GROUP_CELLS) return null
  return <p class="caution">{new RequestError('too-large').message}</p>
}
