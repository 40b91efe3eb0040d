/**
 * Says whether the browser allowed it, which it does only straight after a click or a key. Plain
 * HTTP has no `navigator.clipboard`.
 */
export function copyText(text: string): boolean {
  const focused = document.activeElement
  // Safari copies only where something is selected. The text stays out, as it may be very long.
  const field = Object.assign(document.createElement('textarea'), {
    className: 'visually-hidden',
    readOnly: true,
    value: ' ',
  })
  let isCopied = false
  field.addEventListener('copy', (event) => {
    event.preventDefault()
    event.clipboardData?.setData('text/plain', text)
    isCopied = event.clipboardData !== null
  })
  // Nothing outside an open dialog can take the focus.
  const parent = document.querySelector('dialog:modal') ?? document.body
  parent.append(field)
  field.focus()
  field.select()
  document.execCommand('copy')
  field.remove()
  if (focused instanceof HTMLElement) focused.focus()
  return isCopied
}
