import { computed, effect, signal } from '@preact/signals'
import type { GroupAddress, Membership } from '../../../common/protocol/groups.ts'
import { MAIN_ROOM_TAB } from '../../../common/protocol/rules.ts'
import { until } from '../../../common/session/until.ts'
import type { Editor } from '../../editor/editor.ts'
import { linkToGroup, linkToMainRoom } from '../../storage/groups.ts'
import { stateContext } from '../../widgets/state-context.tsx'
import { isSentToGroup } from './on-the-way.ts'
import { poll } from './polling.ts'

const PAUSE_MS = 1500

/** Takes this page from the main room to a group, and back. */
export class Passage {
  /** Who is in which group. Null unless this person has to pick one. */
  readonly memberships = signal<readonly Membership[] | null>(null)
  /** Why the server has not given this person a group. */
  readonly failure = signal<string | null>(null)
  readonly isLeaving = signal(false)

  constructor(private readonly editor: Editor) {
    const { session, shared, notices, isHost } = editor
    const isSent = computed(() => isSentToGroup(session))
    effect(() => (isSent.value ? this.seekGroup() : undefined))

    // Whoever opens a group afterwards has come to look at its maze, and may stay.
    const isCalledBack = computed(() => session.rules.value.group?.isCalledBack ?? false)
    let wasCalledBack = isCalledBack.peek()
    isCalledBack.subscribe((is) => {
      if (is && !wasCalledBack && session.access.peek()?.role === 'edit')
        void this.returnToMainRoom()
      wasCalledBack = is
    })

    // Those who pick later look for their friends by name. A failure costs only that.
    const memberName = computed(() => {
      const me = session.people.me.value
      return session.rules.value.group && me?.role === 'edit' ? me.name : undefined
    })
    memberName.subscribe((name) => {
      if (name) session.request('membership', { type: 'stay' }).catch(() => undefined)
    })

    effect(() =>
      shared.effects.listen(({ entries }) => {
        if (!isHost.peek() && entries.some(({ tab }) => tab === MAIN_ROOM_TAB))
          notices.mention('The host has sent a new maze.')
      }),
    )
  }

  /** Undefined if this browser has no key of the main room. */
  get mainRoomLink(): string | undefined {
    const { rules, access } = this.editor.session
    const { group } = rules.value
    return group && linkToMainRoom(group.mainRoom, access.value?.keys.host)
  }

  async enter(number: number): Promise<void> {
    const { session, notices } = this.editor
    await notices.attemptAtServer(`enter group ${number}`, async () => {
      const address = await session.request('enterGroup', { number })
      if (address) void this.goToGroup(address)
    })
  }

  async pickAgain(): Promise<void> {
    const { session, notices } = this.editor
    const leave = (): Promise<null> => session.request('membership', { type: 'leave' })
    if (await notices.attemptAtServer('leave the group', leave)) await this.returnToMainRoom()
  }

  private async returnToMainRoom(): Promise<void> {
    const link = this.mainRoomLink
    if (link) await this.leaveFor(link)
  }

  /** It asks again and again, because another tab may pick a group, or the host may begin to deal. */
  private seekGroup(): () => void {
    const { session } = this.editor
    const ask = async (stopped: AbortSignal): Promise<void> => {
      if (this.isLeaving.peek()) return
      const address = await session.request('enterGroup', {})
      if (stopped.aborted) return
      this.failure.value = null
      if (address) return this.goToGroup(address)
      this.memberships.value = await session.request('memberships', null)
    }
    return poll(session, PAUSE_MS, ask, ({ message }) => {
      this.failure.value = message
    })
  }

  private goToGroup(address: GroupAddress): Promise<void> {
    return this.leaveFor(linkToGroup(this.editor.session.options.room, address))
  }

  /** Unsaved edits would wait in this browser until the room was opened again. */
  private async leaveFor(link: string): Promise<void> {
    const { shared, lifetime, isHost } = this.editor
    if (this.isLeaving.peek()) return
    this.isLeaving.value = true
    await until(() => shared.unsavedCount.value === 0, lifetime.signal)
    if (lifetime.signal.aborted) return
    // Back must not lead to a page that sends one forward again.
    if (isHost.peek()) location.assign(link)
    else location.replace(link)
  }
}

export const [usePassage, withPassage] = stateContext<Passage>()
