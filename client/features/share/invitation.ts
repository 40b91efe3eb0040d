import { computed, signal } from '@preact/signals'
import { roomLink } from '../../../common/protocol/rules.ts'
import type { Editor } from '../../editor/editor.ts'
import { reachableOrigins } from '../../storage/links.ts'
import { OnDemand } from '../../widgets/on-demand.ts'
import { stateContext } from '../../widgets/state-context.tsx'

/** The address and the link that others are invited by. The Share dialog and the projector agree on it. */
export class Invitation {
  /** Null until `findOrigins` has answered. Empty if nobody else can reach the server. */
  readonly origins = signal<readonly string[] | null>(null)
  readonly qrCode = new OnDemand(() => import('./qr-code.tsx'))
  readonly chosenOrigin = signal(0)
  readonly chosenRole = signal<'edit' | 'view'>('edit')
  /** What the QR code opens. It is never the host link. */
  readonly code = computed(() => {
    const keys = this.session.access.value?.keys
    if (!keys || !this.origins.value) return null
    const role = keys.edit ? this.chosenRole.value : 'view'
    return { role, link: this.link(keys[role] ?? keys.view) }
  })

  constructor(private readonly session: Editor['session']) {}

  link(key: string): string {
    const origin = this.origins.value?.[this.chosenOrigin.value] ?? location.origin
    return roomLink(origin, this.session.options.room, key)
  }

  /** A laptop changes networks, so ask each time the links are shown. */
  async findOrigins(): Promise<void> {
    void this.qrCode.load()
    this.origins.value = await reachableOrigins().catch(() => [])
  }
}

export const [useInvitation, withInvitation] = stateContext<Invitation>()
