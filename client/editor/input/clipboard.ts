import * as v from 'valibot'
import { regionFromText, regionToText } from '../../../common/draw/clipboard.ts'
import type { Region } from '../../../common/draw/region.ts'
import { Stored } from '../../storage/stored.ts'
import type { Editor } from '../editor.ts'

// Plain HTTP has no `navigator.clipboard`. The clipboard events work everywhere, but a button
// cannot cause a paste event, so the Paste button reads a copy that is kept in the browser.

const lastCopied = new Stored('mazeroom.region.1', v.string(), () => '')

/** The selected region as text for the clipboard, or null if nothing is selected. */
export function copySelection({ selection }: Editor): string | null {
  const region = selection.copy()
  return region && lastCopied.write(regionToText(region))
}

/** Whatever is pasted that is not a region is opened as a file. */
export function paste(editor: Editor, text: string, file?: Blob): void {
  const region = regionFromText(text)
  // A spreadsheet offers its cells as a picture too, so text comes first.
  const content = text.includes('\n') || (text && !file) ? new Blob([text]) : file
  if (region) pasteRegion(editor, region)
  else if (content) drop(editor, [content])
}

export function drop({ extensions, notices }: Editor, files: ArrayLike<Blob>): void {
  if (files.length > 1) notices.hint('A room holds one maze. Drop one file.')
  else if (files.length === 1) for (const { openFile } of extensions.peek()) openFile?.(files[0])
}

export function pasteLastCopied(editor: Editor): void {
  const region = regionFromText(lastCopied.read())
  if (region) pasteRegion(editor, region)
  else editor.notices.hint('Select a region and copy it first.')
}

/** At the pointer or the cell cursor; else at the selection; else in the middle of the view. */
function pasteRegion({ toolbox, selection, viewport }: Editor, region: Region): void {
  const hover = toolbox.hover.peek()
  const seen = viewport.visible.peek()
  const { x, y } = selection.area.peek() ?? {
    x: Math.round(seen.x + (seen.width - region.width) / 2),
    y: Math.round(seen.y + (seen.height - region.height) / 2),
  }
  if (toolbox.choose('select'))
    selection.paste(region, hover ? toolbox.contactAt(hover).cell : [x, y])
}
