import { effect, signal } from '@preact/signals'
import { roomLink } from '../../../common/protocol/rules.ts'
import type { Editor } from '../../editor/editor.ts'
import { hostLinkState, knownKeys, noteHostLink, watchRooms } from '../../storage/recent.ts'
import { copyText } from '../../widgets/copy-text.ts'
import { download } from '../../widgets/download.ts'

/** Fewer are someone trying the page out. */
const GESTURES_THAT_MATTER = 10

/**
 * Leads the host to keep the host link. A browser may clear its storage, as Safari does after a week
 * without a visit, and nothing else can make anyone the host again. It never shows the link.
 */
export class HostLink {
  /** Whether the room matters, and the link has not been kept. */
  readonly isDue = signal(false)

  constructor(private readonly editor: Editor) {
    const { room } = editor.session.options
    const read = (): void => {
      this.isDue.value = hostLinkState(room) === 'due'
    }
    read()
    effect(() => watchRooms(read))
    effect(() => (editor.isHost.value ? this.watchUse() : undefined))
  }

  /** Undefined if this browser is no host. It may be one although this tab is on the view link. */
  get link(): string | undefined {
    const { access, options } = this.editor.session
    const key = access.value?.keys.host ?? knownKeys(options.room)?.host
    return key && roomLink(location.origin, options.room, key)
  }

  /** Returns whether the browser allowed it. */
  copy(): boolean {
    const isCopied = this.link !== undefined && copyText(this.link)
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
    noteHostLink(this.editor.session.options.room, 'kept')
  }

  /** A room matters once somebody else has come, or it has a new title, a version or some drawing. */
  private watchUse(): () => void {
    const { session, shared } = this.editor
    const { room } = session.options
    let gestures = 0
    const noteUse = (): void => {
      if (hostLinkState(room) === undefined) noteHostLink(room, 'due')
    }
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
