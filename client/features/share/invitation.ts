import { computed, signal } from '@preact/signals'
import { embedLink, roomLink } from '../../../common/protocol/rules.ts'
import type { SessionReader } from '../../editor/dispatch.ts'
import { reachableOrigins } from '../../storage/links.ts'
import { stateContext } from '../../widgets/state-context.tsx'

/** The address and the link that others are invited by. The Share dialog and the projector agree on it. */
export class Invitation {
  /** Null until `findOrigins` has answered. Empty if nobody else can reach the server. */
  readonly origins = signal<readonly string[] | null>(null)
  /** The QR code's library is left out of the first load. Null if it could not be fetched. */
  readonly qrModule = signal<typeof import('./qr-code.tsx') | null | undefined>(undefined)
  /** Its place among `origins`, as a field holds it. */
  readonly chosenOrigin = signal('0')
  readonly chosenRole = signal<'edit' | 'view'>('edit')
  /** What the QR code opens. It is never the host link. */
  readonly code = computed(() => {
    const keys = this.session.access.value?.keys
    if (!keys || !this.origins.value) return null
    const role = keys.edit ? this.chosenRole.value : 'view'
    return { role, link: this.link(keys[role] ?? keys.view) }
  })

  constructor(private readonly session: SessionReader) {}

  link(key: string): string {
    return roomLink(this.origin, this.session.options.room, key)
  }

  /** The HTML for another site's page. The browser writes it, so that the title stays text. */
  embedCode(viewKey: string, title: string): string {
    const frame = Object.assign(document.createElement('iframe'), {
      src: embedLink(this.origin, this.session.options.room, viewKey),
      title: title || 'Maze',
      width: '640',
      height: '640',
    })
    frame.setAttribute('style', 'border:0;max-width:100%')
    frame.setAttribute('loading', 'lazy')
    return frame.outerHTML
  }

  async loadQrModule(): Promise<void> {
    this.qrModule.value = await import('./qr-code.tsx').catch(() => null)
  }

  /** A laptop changes networks, so ask each time the links are shown. */
  async findOrigins(): Promise<void> {
    void this.loadQrModule()
    this.origins.value = await reachableOrigins().catch(() => [])
  }

  private get origin(): string {
    return this.origins.value?.[Number(this.chosenOrigin.value)] ?? location.origin
  }
}

export const [useInvitation, withInvitation] = stateContext<Invitation>()
