import { computed, signal } from '@preact/signals'
import type { GroupsCommand } from '../../../common/protocol/groups.ts'
import type { GroupFailure } from '../../../common/protocol/requests.ts'
import type { Joining } from '../../../common/protocol/rules.ts'
import { RequestError } from '../../../common/session/request-error.ts'
import { counted } from '../../../common/words.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Notice } from '../../editor/notices.ts'
import { stateContext } from '../../widgets/state-context.tsx'

const ROOM_TAB = 'Room'

/** The host's commands to all groups. Each reports its own failure, and resolves with whether it was done. */
export class GroupHost {
  readonly isOverviewOpen = signal(false)
  /** Whether the dialog is open that sends the groups a maze. */
  readonly isSending = signal(false)
  /** Whether the main room has a presentation or a race. */
  readonly hasLesson = computed(() => {
    const { lesson, rules } = this.editor.session
    return lesson.presentation.value !== null || rules.value.race !== null
  })
  /** What was said of the last command that missed a group. The next command outdates it. */
  private warning: Notice | null = null

  constructor(private readonly editor: Editor) {
    const { session, openTab } = editor
    const areAtWork = computed(() => session.rules.value.groups?.isCalledBack === false)
    areAtWork.subscribe((are) => this.showOverview(are))
    // The lessons and the other tabs work on the main room's own maze.
    this.hasLesson.subscribe((has) => has && this.showOverview(false))
    openTab.subscribe((tab) => tab && tab.name !== ROOM_TAB && this.showOverview(false))
  }

  showOverview(isOpen: boolean): void {
    const { layout, isHost } = this.editor
    // Opening the menu must not close the overview again.
    if (isOpen && isHost.peek()) layout.tab.value = ROOM_TAB
    this.isOverviewOpen.value = isOpen
  }

  offerToSend(isOpen: boolean): void {
    this.isSending.value = isOpen
  }

  async split(count: number, joining: Joining): Promise<boolean> {
    const isDone = await this.send({ type: 'split', count, joining }, 'set up the groups')
    if (isDone) this.openOverview()
    return isDone
  }

  openOverview(): void {
    this.editor.returnToMaze()
    this.showOverview(true)
  }

  setFrozen(frozen: boolean): Promise<boolean> {
    return this.send({ type: 'set-rules', frozen }, `${frozen ? 'freeze' : 'thaw'} all groups`)
  }

  setSolutionsHidden(isSolutionHidden: boolean): Promise<boolean> {
    const verb = `${isSolutionHidden ? 'hide' : 'show'} all solutions`
    return this.send({ type: 'set-rules', isSolutionHidden }, verb)
  }

  setCalledBack(isCalledBack: boolean): Promise<boolean> {
    return isCalledBack
      ? this.send({ type: 'call-back' }, 'call everyone back')
      : this.send({ type: 'send-back' }, 'send everyone to their groups')
  }

  async sendMaze(): Promise<boolean> {
    const isDone = await this.send({ type: 'send-maze' }, 'send the maze')
    if (isDone) this.editor.notices.hint('Every group has the maze.')
    return isDone
  }

  async project(number: number): Promise<void> {
    if (this.hasLesson.peek())
      return this.editor.notices.hint('First end the presentation or the race in the main room.')
    const isDone = await this.send({ type: 'show-group', number }, `show group ${number}`)
    if (isDone) this.editor.layout.project(true)
  }

  stopProjecting(): Promise<boolean> {
    return this.send({ type: 'show-group', number: null }, 'take the group off the projector')
  }

  async deleteGroups(count: number): Promise<boolean> {
    const isSure = await this.editor.notices.ask({
      title: `Delete ${counted(count, 'group')}?`,
      text: 'Everyone comes back to this room. The groups’ mazes and histories are erased. This cannot be undone.',
      confirm: 'Delete the groups',
    })
    if (!isSure || !(await this.setCalledBack(true))) return false
    return this.send({ type: 'delete-groups' }, 'delete the groups')
  }

  /** `verb` continues "Could not". */
  private async send(command: GroupsCommand, verb: string): Promise<boolean> {
    const { session, notices } = this.editor
    notices.withdraw(this.warning)
    let failures: readonly GroupFailure[] = []
    const isAnswered = await notices.attemptAtServer(verb, async () => {
      failures = await session.request('groups', command)
    })
    // A group that is gone is not shown either.
    const missed = failures.filter(({ failure }) => failure !== 'no-group')
    if (missed.length === 0) return isAnswered
    this.warning = {
      kind: 'warning',
      text: `You asked to ${verb}. That had no effect in ${counted(missed.length, 'group')}.`,
      details: missed.map(
        ({ number, failure }) => `Group ${number}: ${new RequestError(failure).message}`,
      ),
    }
    notices.show(this.warning)
    return false
  }
}

export const [useGroupHost, withGroupHost] = stateContext<GroupHost>()
