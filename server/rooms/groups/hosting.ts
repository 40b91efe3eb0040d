import type { HostCommand } from '../../../common/protocol/requests.ts'
import { runHostCommand } from '../requests/host.ts'
import { DONE, type Handled, type RequestContext } from '../requests/request.ts'
import { deleteGroups, updateGroups } from './commands.ts'

/** `runHostCommand`, and what the command means for the room's groups or its main room. */
export function runHostCommandWithGroups(
  context: RequestContext,
  command: HostCommand,
): Promise<Handled<null>> {
  const { groups, group } = context.state.access.rules
  if (context.asker.role !== 'host' || !(group || groups)) return runHostCommand(context, command)
  return group ? runInGroup(context, command, group.mainRoom) : runInMainRoom(context, command)
}

async function runInMainRoom(
  context: RequestContext,
  command: HostCommand,
): Promise<Handled<null>> {
  if (command.type === 'delete-room')
    return async () => {
      const answer = await deleteGroups(context, (main) => main.delete())
      return 'failure' in answer ? answer : DONE
    }
  const answer = await runHostCommand(context, command)
  const isInherited = isHostLinkChange(command) || isRemoval(command)
  if ('failure' in answer || !isInherited) return answer
  // A group that fails here has dropped its people, and inherits when they join again.
  return () => updateGroups(context).then(() => DONE)
}

async function runInGroup(
  context: RequestContext,
  command: HostCommand,
  mainRoom: string,
): Promise<Handled<null>> {
  if (command.type === 'delete-room' || isHostLinkChange(command)) return { failure: 'forbidden' }
  const { asker, state, rooms } = context
  const answer = await runHostCommand(context, command)
  if ('failure' in answer || !isRemoval(command)) return answer
  // Otherwise whoever is removed would pick the next group. A program has no name to pass on.
  const named = state.authors.list().find(({ author }) => author === command.author)
  if (!named) return answer
  return () =>
    rooms.ask(mainRoom, asker, 'write', (main) => {
      main.state.authors.add({ ...named, role: 'edit' })
      return runInMainRoom(main, command)
    })
}

function isHostLinkChange(command: HostCommand): boolean {
  return command.type === 'replace-link' && command.role === 'host'
}

function isRemoval(command: HostCommand): command is HostCommand & { type: 'remove' | 'readmit' } {
  return command.type === 'remove' || command.type === 'readmit'
}
