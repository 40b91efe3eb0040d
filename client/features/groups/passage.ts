import { computed, effect, signal, untracked } from '@preact/signals'
import type { GroupAddress, Membership } from '../../../common/protocol/groups.ts'
import { MAIN_ROOM_TAB, roomLink } from '../../../common/protocol/rules.ts'
import type { Editor } from '../../editor/editor.ts'
import { secretFor } from '../../storage/forgotten.ts'
import { everydayLink } from '../../storage/links.ts'
import { moveTo } from '../../storage/moving.ts'
import { knownKeys, noteMainRoom, rememberRoom } from '../../storage/recent.ts'
import { unstorableValues } from '../../storage/stored.ts'
import { stateContext } from '../../widgets/state-context.tsx'
import { isSentToGroup } from './on-the-way.ts'
import { poll } from './polling.ts'

const PAUSE_MS = 1500
const CALLED_BACK = 'The host has called everyone back to the main room.'

interface Destination {
  readonly link: string
  /** What is said on arrival. */
  readonly notice?: string
  /** A draft stays with its room, so the page goes by itself only once there is none. */
  readonly leavesDrafts?: boolean
}

/** Takes this page from the main room to a group, and back. */
export class Passage {
  /** Who is in which group. Null unless this person has to pick one. */
  readonly memberships = signal<readonly Membership[] | null>(null)
  /** Why the server has not given this person a group. */
  readonly failure = signal<string | null>(null)
  /** Where the page goes as soon as no work would be left behind. It stays set while that page loads. */
  readonly destination = signal<Destination | null>(null)
  /** In a group: a link that opens the main room, if the server has confirmed that there is one. */
  readonly mainRoomLink = signal<string | null>(null)
  /** The destination that is being loaded. Setting out again would cut a slow load short. */
  private loading: Destination | null = null

  constructor(private readonly editor: Editor) {
    const { session } = editor
    effect(() => this.leaveIfFree())
    const isSent = computed(() => isSentToGroup(editor))
    effect(() => (isSent.value ? untracked(() => this.seekGroup()) : undefined))
    if (session.rules.peek().group) this.stayInGroup()
  }

  leaveDraftsBehind(): void {
    const destination = this.destination.peek()
    this.destination.value = destination && { ...destination, leavesDrafts: true }
  }

  async enter(number: number): Promise<void> {
    const { session, notices } = this.editor
    await notices.attemptAtServer(`enter group ${number}`, async () => {
      const address = await session.request('enterGroup', { number })
      if (address) this.headForGroup(address)
      if (this.editor.isHost.peek()) this.leaveDraftsBehind()
    })
  }

  async pickAgain(): Promise<void> {
    const { session, notices } = this.editor
    await notices.attemptAtServer('leave the group', async () => {
      await this.findMainRoom()
      if (!this.mainRoomLink.peek())
        return notices.hint('Ask the host for the main room’s new link.')
      await session.request('membership', { type: 'leave' })
      this.goToMainRoom()
    })
  }

  goToMainRoom(): void {
    const { shared, notices } = this.editor
    const link = this.mainRoomLink.peek()
    this.destination.value = link ? { link, leavesDrafts: true } : null
    if (link && shared.unsavedCount.peek() > 0)
      notices.hint('This page leaves the group once your edits are saved.')
  }

  private leaveIfFree(): void {
    const { session, shared, toolbox, isHost } = this.editor
    const destination = this.destination.value
    if (!destination || destination === this.loading) return
    if (toolbox.isDragging.value || shared.unsavedCount.value > 0) return
    if (session.drafts.value.length > 0 && !destination.leavesDrafts) return
    this.loading = destination
    // Back may lead a host to the overview. A student it would only send forward again.
    const needsHandover = Object.keys(unstorableValues()).length > 0
    if (isHost.peek() && !needsHandover) location.assign(destination.link)
    else moveTo(destination.link, destination.notice)
  }

  /** It asks again and again, because another tab may pick a group, or the host may begin to deal. */
  private seekGroup(): () => void {
    const { session, standIn, mode } = this.editor
    if (standIn.value) mode.value.leave?.()
    const ask = async (stopped: AbortSignal): Promise<void> => {
      if (this.destination.peek()) return
      const address = await session.request('enterGroup', {})
      if (stopped.aborted) return
      this.failure.value = null
      if (address) this.headForGroup(address)
      else this.memberships.value = await session.request('memberships', null)
    }
    const stop = poll(session, PAUSE_MS, ask, ({ message }) => {
      this.failure.value = message
    })
    return () => {
      stop()
      this.destination.value = null
    }
  }

  private headForGroup({ room, keys }: GroupAddress): void {
    rememberRoom(room, '', keys)
    noteMainRoom(room, this.editor.session.options.room)
    this.memberships.value = null
    this.destination.value = { link: everydayLink(room, keys) }
  }

  private stayInGroup(): void {
    const { session, shared, notices, isHost } = this.editor
    const me = computed(() =>
      session.people.me.value?.role === 'edit' ? session.people.me.value : null,
    )

    // Only now is it known to be a group of a room that has been forgotten here.
    if (secretFor(session.options.room) !== session.options.secret) moveTo(location.href)

    // Those who pick later look for their friends by name. A failure costs only that.
    computed(() => me.value?.name).subscribe((name) => {
      if (name) session.request('membership', { type: 'stay' }).catch(() => undefined)
    })

    // Whoever opens a group afterwards has come to look at its maze, and may stay.
    let wasAtWork = false
    const isCalledBack = computed(() => session.rules.value.group?.isCalledBack ?? false)
    const isLive = computed(() => session.connection.state.value === 'live')
    effect(() => {
      const mustLeave = isCalledBack.value && wasAtWork
      wasAtWork ||= !isCalledBack.value
      if (isLive.value) void untracked(() => this.checkWayBack(mustLeave))
    })
    isCalledBack.subscribe((isCalled) => {
      if (!isCalled) this.destination.value = null
    })
    // A host's way back needs no answer from the server.
    if (isHost.peek()) void this.findMainRoom()

    effect(() =>
      shared.effects.listen(({ entries }) => {
        if (!isHost.peek() && entries.some(({ tab }) => tab === MAIN_ROOM_TAB))
          notices.mention('The host has sent a new maze.')
      }),
    )
  }

  private async checkWayBack(mustLeave: boolean): Promise<void> {
    const { session, layout } = this.editor
    // Without an answer the last one stands: the groups may be about to be deleted.
    await this.findMainRoom().catch(() => undefined)
    const link = this.mainRoomLink.peek()
    const isStudent = session.access.peek()?.role === 'edit' && !layout.isProjecting.peek()
    if (!link || !mustLeave || !isStudent || !session.rules.peek().group?.isCalledBack) return
    this.destination.value ??= { link, notice: CALLED_BACK }
    // If the group has been deleted meanwhile, the editor's effects have stopped.
    this.leaveIfFree()
  }

  /** The main room's link may have been replaced since this browser was there. */
  private async findMainRoom(): Promise<void> {
    const { rules, access } = this.editor.session
    const mainRoom = rules.peek().group?.mainRoom ?? ''
    const [known, hostKey] = [knownKeys(mainRoom), access.peek()?.keys.host]
    const everydayKey = known?.edit ?? known?.view
    if (hostKey) {
      const key = known?.host === hostKey && everydayKey ? everydayKey : hostKey
      this.mainRoomLink.value = roomLink(location.origin, mainRoom, key)
    } else if (everydayKey) {
      const opens = await this.editor.session.request('opensMainRoom', everydayKey)
      this.mainRoomLink.value = opens ? roomLink(location.origin, mainRoom, everydayKey) : null
    }
  }
}

export const [usePassage, withPassage] = stateContext<Passage>()
