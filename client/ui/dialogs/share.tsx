import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useId, useRef } from 'preact/hooks'
import { roomLink } from '../../../common/protocol.ts'
import { reachableOrigins } from '../../rooms/links.ts'
import { useWorkspace } from '../context.ts'
import { Choice } from '../fields.tsx'
import { QrCode } from '../qr-code.tsx'
import { Dialog } from './dialog.tsx'

export function ShareDialog(): JSX.Element | null {
  const { session, layout } = useWorkspace()
  const origins = useSignal<readonly string[] | null>(null)
  const chosen = useSignal(0)
  const coded = useSignal<'edit' | 'view'>('edit')
  useEffect(() => {
    void reachableOrigins()
      .catch(() => [])
      .then((found) => {
        origins.value = found
      })
  }, [origins])

  const keys = session.access.value?.keys
  if (!keys || !origins.value) return null
  const origin = origins.value[chosen.value] ?? location.origin
  const link = (key: string): string => roomLink(origin, session.options.room, key)
  const codedRole = keys.edit ? coded.value : 'view'
  return (
    <Dialog title="Share this room" wide onClose={() => layout.open(null)}>
      {origins.value.length === 0 && (
        <p class="caution">
          These links work only on this computer: the server has no network address.
        </p>
      )}
      <div class="share">
        <div class="stack">
          {keys.edit && (
            <LinkField label="Edit link" help="Anyone with it can draw." link={link(keys.edit)} />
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
                help="Keep it, to be the host on another device."
                link={link(keys.host)}
              />
            </details>
          )}
          {origins.value.length > 1 && (
            <label class="field">
              This computer’s address
              <select
                onChange={({ currentTarget }) => {
                  chosen.value = currentTarget.selectedIndex
                }}
              >
                {origins.value.map((address) => (
                  <option key={address}>{address}</option>
                ))}
              </select>
            </label>
          )}
        </div>
        <div class="stack">
          <QrCode
            text={link(keys[codedRole] ?? keys.view)}
            label={`QR code of the ${codedRole} link`}
          />
          {keys.edit && (
            <Choice
              label="The QR code opens"
              value={coded}
              options={{ edit: 'Can edit', view: 'Can view' }}
            />
          )}
        </div>
      </div>
    </Dialog>
  )
}

function LinkField({
  label,
  help,
  link,
}: {
  label: string
  help: string
  link: string
}): JSX.Element {
  const id = useId()
  const input = useRef<HTMLInputElement>(null)
  const copied = useSignal<string | null>(null)
  const copy = (): void => {
    input.current?.select()
    // Plain HTTP has no `navigator.clipboard`.
    if (document.execCommand('copy')) copied.value = link
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        <input
          ref={input}
          id={id}
          type="text"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onBlur={() => {
            copied.value = null
          }}
        />
        <button type="button" class="copy" onClick={copy}>
          {copied.value === link ? 'Copied' : 'Copy'}
        </button>
      </div>
      <small>{help}</small>
    </div>
  )
}
