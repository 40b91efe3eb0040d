import * as v from 'valibot'
import { regionFromText, regionToText } from '../../../common/draw/clipboard.ts'
import type { Region } from '../../../common/draw/region.ts'
import type { Point } from '../../../common/maze/geometry.ts'
import { openFile } from '../../features/files/open.ts'
import { Stored } from '../../rooms/stored.ts'
import type { Workspace } from '../workspace.ts'
import { isForPage } from './keyboard.ts'

// Plain HTTP has no `navigator.clipboard`. The clipboard events work everywhere, but a button
// cannot cause a paste event, so the Paste button reads a copy that is kept in the browser.

const lastCopied = new Stored('mazeroom.region.1', v.string(), () => '')

/** Copy, cut and paste. Whatever is pasted that is not a region is opened as a file. */
export function listenToClipboard(workspace: Workspace, stop: AbortSignal): void {
  const { selection } = workspace

  const onCopy = (event: ClipboardEvent): void => {
    const region = isForPage(event) ? null : selection.copy()
    if (!region) return
    event.preventDefault()
    event.clipboardData?.setData('text/plain', lastCopied.write(regionToText(region)))
    if (event.type === 'cut') selection.clear()
  }

  const onPaste = (event: ClipboardEvent): void => {
    if (isForPage(event) || !event.clipboardData) return
    event.preventDefault()
    const text = event.clipboardData.getData('text/plain')
    const [file] = event.clipboardData.files
    const region = regionFromText(text)
    if (region) paste(workspace, region)
    // A spreadsheet offers its cells as a picture too, so text comes first.
    else if (text.includes('\n') || (text && !file)) void openFile(workspace, new Blob([text]))
    else if (file) void openFile(workspace, file)
  }

  const options = { signal: stop }
  document.addEventListener('copy', onCopy, options)
  document.addEventListener('cut', onCopy, options)
  document.addEventListener('paste', onPaste, options)
}

/** Says whether the browser allowed it, which it does only straight after a click or a key. */
export function copyText(text: string): boolean {
  const focused = document.activeElement
  // Safari copies only where something is selected. The text stays out, as it may be very long.
  const field = Object.assign(document.createElement('textarea'), {
    className: 'visually-hidden',
    readOnly: true,
    value: ' ',
  })
  field.addEventListener('copy', (event) => {
    event.preventDefault()
    event.clipboardData?.setData('text/plain', text)
  })
  document.body.append(field)
  field.focus()
  field.select()
  const isCopied = document.execCommand('copy')
  field.remove()
  if (focused instanceof HTMLElement) focused.focus()
  return isCopied
}

export function copySelection({ selection, notices }: Workspace): void {
  const region = selection.copy()
  if (!region) return
  lastCopied.write(regionToText(region))
  document.execCommand('copy')
  notices.hint('Copied. Paste it here or in another room.')
}

export function pasteLastCopied(workspace: Workspace): void {
  const region = regionFromText(lastCopied.read())
  if (region) paste(workspace, region)
  else workspace.notices.hint('Select a region and copy it first.')
}

/** At the pointer or the cell cursor; else at the selection; else in the middle of the view. */
function paste(
  { toolbox, selection, viewport, session, notices }: Workspace,
  region: Region,
): void {
  if (!session.canEdit.peek()) {
    notices.hint('You can only view this room.')
    return
  }
  const hover = toolbox.hover.peek()
  const seen = viewport.visible.peek()
  const { x, y } = selection.area.peek() ?? {
    x: Math.round(seen.x + (seen.width - region.width) / 2),
    y: Math.round(seen.y + (seen.height - region.height) / 2),
  }
  const at: Point = hover ? toolbox.contactAt(hover).cell : [x, y]
  toolbox.choose('select')
  selection.paste(region, at)
}
