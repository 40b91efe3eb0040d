import { useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useId } from 'preact/hooks'
import { useEditor } from '../../editor/components/context.tsx'
import { noteHostLink } from '../../storage/recent.ts'
import { Button } from '../../widgets/button.tsx'
import { copyText } from '../../widgets/copy-text.ts'
import { Dialog } from '../../widgets/dialog.tsx'
import { Dropdown } from '../../widgets/fields.tsx'
import { useInvitation } from './invitation.ts'
import { CodeChoice, InvitationCode, UnreachableCaution } from './invitation-code.tsx'
import { ProjectorButton } from './projector-button.tsx'

export function ShareDialog({ onClose }: { onClose(): void }): JSX.Element | null {
  const { session, shared } = useEditor()
  const title = useComputed(() => shared.maze.value.title)
  const invitation = useInvitation()
  const { origins, chosenOrigin } = invitation
  useEffect(() => void invitation.findOrigins(), [invitation])

  const keys = session.access.value?.keys
  if (!keys || !origins.value) return null
  const link = (key: string): string => invitation.link(key)
  const { group, groups } = session.rules.value
  return (
    <Dialog
      title={group ? `Share group ${group.number} only` : 'Share this room'}
      wide
      onClose={onClose}
    >
      <UnreachableCaution />
      <div class="share">
        <div class="stack">
          {keys.edit && (
            <LinkField
              label="Edit link"
              help={groups ? 'It leads each student to their group.' : 'Anyone with it can draw.'}
              link={link(keys.edit)}
            />
          )}
          <LinkField
            label="View link"
            help="They watch live, and cannot change anything."
            link={link(keys.view)}
          />
          {keys.host && (
            <details>
              <summary>Host link, for you alone</summary>
              <LinkField
                label="Host link"
                help="Keep it, to be the host on another device or if this browser forgets."
                onCopy={() => noteHostLink(session.options.room, 'kept')}
                link={link(keys.host)}
              />
            </details>
          )}
          <details>
            <summary>Embed in a page or slides</summary>
            <LinkField
              label="Embed code"
              help="Paste it as HTML. Readers see the maze live, and can open the view link."
              link={invitation.embedCode(keys.view, title.value)}
            />
          </details>
          <details>
            <summary>Run your own solver here</summary>
            <LinkField
              label="Command"
              help="Run it where Mazeroom is installed, with your own program at the end. After each edit, everyone sees that program’s path."
              link={watchCommand(link(keys.view), session.profile.value.name)}
            />
          </details>
          {origins.value.length > 1 && (
            <Dropdown
              label="This computer’s address"
              value={chosenOrigin}
              options={Object.fromEntries(origins.value.entries())}
            />
          )}
        </div>
        <div class="stack">
          <InvitationCode />
          <CodeChoice />
          <ProjectorButton />
        </div>
      </div>
    </Dialog>
  )
}

/** Only a name's letters, digits and spaces mean the same in every shell. */
function watchCommand(link: string, name: string): string {
  const plain = name.replace(/[^\p{L}\p{M}\p{N} ]/gu, '').trim() || 'Solver'
  return `mazeroom watch "${link}" --name "${plain}" -- python bfs.py "{maze}"`
}

interface LinkFieldProps extends Record<'label' | 'help' | 'link', string> {
  onCopy?(): void
}

function LinkField({ label, help, link, onCopy }: LinkFieldProps): JSX.Element {
  const id = useId()
  const copied = useSignal<string | null>(null)
  const copy = (): void => {
    if (!copyText(link)) return
    copied.value = link
    onCopy?.()
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          type="text"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button
          class="copy"
          onClick={copy}
          onBlur={() => {
            copied.value = null
          }}
        >
          {copied.value === link ? 'Copied' : 'Copy'}
        </Button>
      </div>
      <small>{help}</small>
    </div>
  )
}
