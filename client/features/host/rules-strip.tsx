import { Pen, Snowflake } from 'lucide-preact'
import type { JSX } from 'preact'
import { counted } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { askAsHost } from '../../editor/host-commands.ts'
import { Button } from '../../widgets/button.tsx'

/** Says who may draw, for as long as that is not simply what each link promises. */
export function RulesStrip(): JSX.Element {
  return (
    <div aria-live="polite" data-testid="rules">
      <Ruling />
    </div>
  )
}

function Ruling(): JSX.Element | null {
  const editor = useEditor()
  const { session, standIn } = editor
  const { frozen, pens, race } = session.rules.value
  const role = session.access.value?.role
  if (race !== null || standIn.value) return null
  if (!frozen && (role !== 'view' || !session.canEdit.value)) return null
  if (role === 'host') {
    const holders = `you and ${counted(pens.length, 'person', 'people')} with the pen`
    return (
      <div class="strip" data-kind="frozen">
        <Snowflake />
        <p>
          <b>Frozen.</b> Only {pens.length > 0 ? holders : 'you'} can draw.
        </p>
        <Button onClick={() => askAsHost(editor, { type: 'thaw' }, 'thaw the room')}>Thaw</Button>
      </div>
    )
  }
  return session.canEdit.value ? (
    <div class="strip" data-kind="pen">
      <Pen />
      <p>
        <b>You have the pen.</b> You can draw until the host takes it back.
      </p>
    </div>
  ) : (
    <div class="strip" data-kind="frozen">
      <Snowflake />
      <p>
        <b>The host has frozen the room.</b> You can watch, and draw if you are given the pen.
      </p>
    </div>
  )
}
