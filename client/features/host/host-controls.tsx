import { Focus, Snowflake } from 'lucide-preact'
import type { JSX } from 'preact'
import { Place, useEditor } from '../../editor/components/context.tsx'
import { Section } from '../../widgets/fields.tsx'
import { useHost } from './host.ts'

/** What a host reaches for during a lesson. */
export function HostControls(): JSX.Element {
  const { session, viewport } = useEditor()
  const host = useHost()
  const { frozen } = session.rules.value
  return (
    <Section title="Host">
      <div class="row">
        <button
          type="button"
          title="While frozen, only you and those with the pen can draw"
          aria-pressed={frozen}
          onClick={() => host.setFrozen(!frozen)}
        >
          <Snowflake /> Freeze
        </button>
        <Place name="hostActions" />
      </div>
      <button type="button" onClick={() => host.summon(viewport.visible.peek())}>
        <Focus /> Bring everyone to my view
      </button>
    </Section>
  )
}

/** What cannot be undone. */
export function AccessControls(): JSX.Element {
  const { layout } = useEditor()
  const host = useHost()
  const replace = async (role: 'edit' | 'view'): Promise<void> => {
    if (await host.replaceLink(role)) layout.open('share')
  }
  return (
    <Section title="Access">
      <div class="row">
        <button type="button" onClick={() => replace('edit')}>
          Replace edit link
        </button>
        <button type="button" onClick={() => replace('view')}>
          Replace view link
        </button>
      </div>
      <button type="button" class="danger" onClick={() => host.deleteRoom()}>
        Delete this room
      </button>
    </Section>
  )
}
