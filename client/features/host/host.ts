import { computed } from '@preact/signals'
import type { Area } from '../../../common/maze/geometry.ts'
import type { Author, HostCommand } from '../../../common/protocol/requests.ts'
import type { Session } from '../../../common/session/session.ts'
import type { SharedMaze } from '../../../common/session/shared-maze.ts'
import { counted } from '../../../common/words.ts'
import type { Notices, Question } from '../../editor/notices.ts'
import { LastDrawn } from './last-drawn.ts'

type Named = Pick<Author, 'author' | 'name'>

/**
 * The host's commands. Each reports its own failure, and resolves with whether it was done. What
 * they change comes back from the server, to the host as to everyone else.
 */
export class Host {
  readonly isMe = computed(() => this.session.access.value?.role === 'host')
  readonly lastDrawn = new LastDrawn()

  constructor(
    private readonly session: Session,
    private readonly shared: SharedMaze,
    private readonly notices: Notices,
  ) {
    shared.effects.listen(({ entries }) => this.lastDrawn.note(entries, Date.now()))
  }

  setFrozen(frozen: boolean): Promise<boolean> {
    const type = frozen ? 'freeze' : 'thaw'
    return this.send({ type }, `Could not ${type} the room.`)
  }

  setSolutionHidden(isHidden: boolean): Promise<boolean> {
    const verb = isHidden ? 'hide' : 'show'
    return this.send({ type: `${verb}-solution` }, `Could not ${verb} the solution.`)
  }

  setRacing(isRacing: boolean): Promise<boolean> {
    const verb = isRacing ? 'start' : 'end'
    return this.send({ type: `${verb}-race` }, `Could not ${verb} the race.`)
  }

  setPen({ author, name }: Named, holds: boolean): Promise<boolean> {
    return holds
      ? this.send({ type: 'give-pen', author }, `Could not give the pen to ${name}.`)
      : this.send({ type: 'take-pen', author }, `Could not take the pen from ${name}.`)
  }

  async takeEveryPen(): Promise<boolean> {
    for (const author of this.session.rules.peek().pens) {
      if (!(await this.send({ type: 'take-pen', author }, 'Could not take every pen back.')))
        return false
    }
    return true
  }

  async summon(view: Area): Promise<boolean> {
    const isDone = await this.send({ type: 'summon', view }, 'Could not bring everyone here.')
    if (isDone) this.notices.hint('Everyone now sees what you see.')
    return isDone
  }

  async revert({ author, name }: Named): Promise<void> {
    this.shared.revert(author)
    this.notices.hint(`Reverted all that ${name} drew. Undo brings it back.`)
    await this.offerToRemoveVersions({ author, name })
  }

  async remove({ author, name }: Named): Promise<boolean> {
    const isDone = await this.send({ type: 'remove', author }, `Could not remove ${name}.`, {
      title: `Remove ${name}?`,
      text: 'They are disconnected, and their browser is kept out until you let it back in.',
      details: [
        'What they drew stays, unless you revert it.',
        'From another browser they could use their link again, unless you replace it.',
      ],
      confirm: 'Remove',
    })
    if (isDone) await this.offerToRemoveVersions({ author, name })
    return isDone
  }

  readmit({ author, name }: Named): Promise<boolean> {
    return this.send({ type: 'readmit', author }, `Could not let ${name} back in.`)
  }

  replaceLink(role: 'edit' | 'view'): Promise<boolean> {
    return this.send({ type: 'replace-link', role }, `Could not replace the ${role} link.`, {
      title: `Replace the ${role} link?`,
      text: 'The old link and its QR code stop working for good. Everyone who came by it is disconnected, and needs the new one.',
      confirm: 'Replace the link',
    })
  }

  deleteRoom(): Promise<boolean> {
    return this.send({ type: 'delete-room' }, 'Could not delete the room.', {
      title: 'Delete this room?',
      text: 'The maze, its history and its versions are erased for everyone. This cannot be undone.',
      confirm: 'Delete the room',
    })
  }

  /** A version's name is no edit, so it outlasts a revert, and everyone can read it. */
  private async offerToRemoveVersions({ author, name }: Named): Promise<void> {
    if (this.session.connection.state.peek() !== 'live') return
    await this.notices.attempt(`Could not remove the versions of ${name}.`, async () => {
      const { versions } = await this.session.request('history', null)
      const theirs = versions.filter((version) => version.author === author)
      if (theirs.length === 0) return
      const isSure = await this.notices.ask({
        title: `Also remove ${counted(theirs.length, 'version')} that ${name} named?`,
        text: 'The names go for good, and the moments stay on the timeline. Cancel keeps the names.',
        details: theirs.map((version) => version.name),
        confirm: 'Remove the versions',
      })
      if (!isSure) return
      for (const { id } of theirs) await this.session.request('version', { type: 'remove', id })
    })
  }

  private async send(command: HostCommand, failure: string, question?: Question): Promise<boolean> {
    if (question && !(await this.notices.ask(question))) return false
    try {
      await this.session.request('host', command)
      return true
    } catch (error) {
      this.notices.fail(failure, error)
      return false
    }
  }
}
