import { computed, effect, signal } from '@preact/signals'
import { type KeyRefusal, roomLink } from '../../../common/protocol/rules.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Notice } from '../../editor/notices.ts'
import { storedSecret } from '../../storage/identity.ts'
import { reachableOrigins } from '../../storage/links.ts'
import { hostLinkState, knownKeys, noteHostLink, watchRooms } from '../../storage/recent.ts'
import { copyText } from '../../widgets/copy-text.ts'
import { download } from '../../widgets/download.ts'

/** Fewer are someone trying the page out. */
const GESTURES_THAT_MATTER = 10
/** For what was drawn before this visit: about ten drags, or any new maze or resize. */
const CLOCK_THAT_MATTERS = 50

const REPLACED: Notice = {
  kind: 'warning',
  text: 'The host link has been replaced.',
  details: [
    'The old one no longer works. Press the key in the top bar, “Stay the host”, to keep the new one.',
  ],
}

const LOSSES: Readonly<Record<KeyRefusal, string>> = {
  'link-replaced': 'Another host has replaced the host link. Ask them for the new one.',
  'wrong-key':
    'The server does not know its host link. If it was restored from a backup, open the host link of that time.',
}

/**
 * Leads the host to keep the host link. A browser may clear its storage, as Safari does after a week
 * without a visit, and nothing else can make anyone the host again. It never shows the link.
 */
export class HostLink {
  private readonly state = signal<ReturnType<typeof hostLinkState>>(undefined)
  /** Whether the link has been replaced, and the new one has not been kept. */
  readonly isNew = computed(() => this.state.value === 'replaced')
  /** Whether a reload, or an outdated link, may well cost the host their role. */
  readonly isUrgent = computed(
    () => this.isNew.value || (this.state.value !== 'kept' && !storedSecret.isLasting),
  )
  /** Whether the room matters, and the link has not been kept. */
  readonly isDue = computed(() => this.state.value === 'due' || this.isUrgent.value)
  /** Where other devices reach the server. It is found early, since a connection may be lacking later. */
  private origin: string | undefined

  constructor(private readonly editor: Editor) {
    const read = (): void => {
      this.state.value = hostLinkState(this.room)
    }
    read()
    effect(() => watchRooms(read))
    effect(() => (editor.isHost.value ? this.watchUse() : undefined))
    computed(() => this.key !== undefined).subscribe(async (hasKey) => {
      if (hasKey) this.origin = (await reachableOrigins())[0]
    })
    this.reportLoss()
    this.reportReplacement()
  }

  /** Undefined if this browser is no host. It may be one although this tab is on the view link. */
  get key(): string | undefined {
    const { access, options } = this.editor.session
    if (access.value?.hostKeyRefusal) return access.value.keys.host
    return access.value?.keys.host ?? knownKeys(options.room)?.host
  }

  /** Resolves with whether the server has confirmed the key. Its replacement may be on its way. */
  confirm(): Promise<boolean> {
    const { session, isHost } = this.editor
    return session.request('settle', null).then(
      () => isHost.peek(),
      () => false,
    )
  }

  /** Returns whether the browser allowed it. */
  copy(): boolean {
    const isCopied = copyText(this.link)
    if (isCopied) this.noteKept()
    return isCopied
  }

  download(): void {
    const title = this.editor.shared.maze.peek().title || 'Untitled maze'
    const text = `Whoever opens this link is the host of “${title}”. Do not share it.\n\n${this.link}\n`
    download(new File([text], `${title}, host link.txt`, { type: 'text/plain' }))
    this.noteKept()
  }

  noteKept(): void {
    noteHostLink(this.room, 'kept')
  }

  /** A group's host link is its main room's, which outlasts the group. */
  private get room(): string {
    const { rules, options } = this.editor.session
    return rules.peek().group?.mainRoom ?? options.room
  }

  private get link(): string {
    return roomLink(this.origin ?? location.origin, this.room, this.key ?? '')
  }

  private reportLoss(): void {
    const { session, notices } = this.editor
    computed(() => session.access.value?.hostKeyRefusal).subscribe((refusal) => {
      if (refusal && !this.key)
        notices.show({
          kind: 'warning',
          text: 'This browser is no longer a host.',
          details: [LOSSES[refusal]],
        })
    })
  }

  /** The answer that opens the dialog may be lost, or go to another tab. */
  private reportReplacement(): void {
    const { notices, layout } = this.editor
    const earlierKey = this.key
    effect(() => {
      const isUnoffered = this.isNew.value && layout.dialog.value !== 'keep-link'
      if (!isUnoffered || this.key === earlierKey || layout.isProjecting.value) return undefined
      notices.show(REPLACED)
      return () => notices.withdraw(REPLACED)
    })
  }

  /** A room matters once somebody else has come, or it has a new title, a version or some drawing. */
  private watchUse(): () => void {
    const { session, shared } = this.editor
    const { room } = this
    let gestures = 0
    const noteUse = (): void => {
      if (hostLinkState(room) === undefined) noteHostLink(room, 'due')
    }
    // Whoever came by the host link has it.
    const cameByIt = session.options.key === session.access.peek()?.keys.host
    if (!cameByIt && shared.replica.savedClock >= CLOCK_THAT_MATTERS) noteUse()
    const stops = [
      session.people.others.subscribe((others) => {
        if (others.some(({ author }) => author !== session.access.peek()?.author)) noteUse()
      }),
      session.frames.listen(({ haveVersionsChanged }) => haveVersionsChanged && noteUse()),
      shared.effects.listen(({ entries }) => {
        gestures += entries.filter(({ n, gesture }) => n === gesture).length
        const isRenamed = entries.some(({ action }) => action.type === 'rename')
        if (isRenamed || gestures >= GESTURES_THAT_MATTER) noteUse()
      }),
    ]
    return () => {
      for (const stop of stops) stop()
    }
  }
}
