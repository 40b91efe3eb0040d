import type { Area } from '../../../common/maze/geometry.ts'
import type { HostCommand } from '../../../common/protocol/requests.ts'
import type { Role } from '../../../common/protocol/rules.ts'
import { useEditor } from '../../editor/components/context.tsx'
import type { Editor } from '../../editor/editor.ts'
import { askAsHost, type Named, offerToRemoveVersions } from '../../editor/host-commands.ts'
import type { Question } from '../../editor/notices.ts'

/** The host's commands. Each reports its own failure, and resolves with whether it was done. */
export class HostCommands {
  constructor(private readonly editor: Editor) {}

  setFrozen(frozen: boolean): Promise<boolean> {
    const type = frozen ? 'freeze' : 'thaw'
    return this.send({ type }, `${type} the room`)
  }

  setPen({ author, name }: Named, holds: boolean): Promise<boolean> {
    return holds
      ? this.send({ type: 'give-pen', author }, `give the pen to ${name}`)
      : this.send({ type: 'take-pen', author }, `take the pen from ${name}`)
  }

  async takeEveryPen(): Promise<boolean> {
    for (const author of this.editor.session.rules.peek().pens) {
      if (!(await this.send({ type: 'take-pen', author }, 'take every pen back'))) return false
    }
    return true
  }

  async summon(view: Area): Promise<boolean> {
    const isDone = await this.send({ type: 'summon', view }, 'bring everyone here')
    if (isDone) this.editor.notices.hint('Everyone now sees what you see.')
    return isDone
  }

  async remove({ author, name }: Named): Promise<boolean> {
    const isDone = await this.send({ type: 'remove', author }, `remove ${name}`, {
      title: `Remove ${name}?`,
      text: 'They are disconnected, and their browser is kept out until you let it back in.',
      details: [
        ...(this.hasGroups ? ['That holds for the main room and for every group.'] : []),
        'What they drew stays, unless you revert it.',
        'From another browser they could use their link again, unless you replace it.',
      ],
      confirm: 'Remove',
    })
    if (isDone) await offerToRemoveVersions(this.editor, { author, name })
    return isDone
  }

  readmit({ author, name }: Named): Promise<boolean> {
    return this.send({ type: 'readmit', author }, `let ${name} back in`)
  }

  /** Shows the way to the new link afterwards. */
  async replaceLink(role: Role): Promise<boolean> {
    const isDone = await this.send({ type: 'replace-link', role }, `replace the ${role} link`, {
      title: `Replace the ${role} link?`,
      text:
        role === 'host'
          ? 'The old link stops working for good. This browser stays the host. Every other host, your own other devices too, is disconnected and needs the new link.'
          : 'The old link and its QR code stop working for good. Everyone who came by it is disconnected, and needs the new one.',
      details: this.caveatsOfReplacing(role),
      confirm: 'Replace the link',
    })
    if (isDone) this.editor.layout.open(role === 'host' ? 'keep-link' : 'share')
    return isDone
  }

  deleteRoom(): Promise<boolean> {
    return this.send({ type: 'delete-room' }, 'delete the room', {
      title: 'Delete this room?',
      text: 'The maze, its history and its versions are erased for everyone. This cannot be undone.',
      details: this.editor.session.rules.peek().groups && ['Its groups are erased too.'],
      confirm: 'Delete the room',
    })
  }

  private get hasGroups(): boolean {
    const { group, groups } = this.editor.session.rules.peek()
    return Boolean(group ?? groups)
  }

  private caveatsOfReplacing(role: Role): string[] | undefined {
    const { group, groups } = this.editor.session.rules.peek()
    if (role === 'host')
      return ['They still have the edit and view links, unless you replace those too.']
    if (role === 'view') return undefined
    if (group) return ['The main room’s link still leads this group’s members here.']
    return (
      groups && ['Students who are in a group stay there. They need the new link to come back.']
    )
  }

  private async send(command: HostCommand, verb: string, question?: Question): Promise<boolean> {
    if (question && !(await this.editor.notices.ask(question))) return false
    return askAsHost(this.editor, command, verb)
  }
}

export function useHostCommands(): HostCommands {
  return new HostCommands(useEditor())
}
