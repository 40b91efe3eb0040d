// What a participant does with files.

import { readFile } from 'node:fs/promises'

export async function pickFile(person, name, contents, mimeType = 'text/plain') {
  await person.openTab('File')
  const chooser = person.page.waitForEvent('filechooser')
  await person.button('Open a file…').click()
  await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(contents) })
}

/** Sends the maze a drag event or a paste. */
export function hand({ stage }, type, { text, file }) {
  const sent = file && { ...file, contents: [...Buffer.from(file.contents)] }
  return stage.evaluate(
    (target, { type, text, file }) => {
      const data = new DataTransfer()
      if (text) data.setData('text/plain', text)
      if (file) data.items.add(new File([Uint8Array.from(file.contents)], file.name))
      const flags = { bubbles: true, cancelable: true }
      target.dispatchEvent(
        type === 'paste'
          ? new ClipboardEvent(type, { ...flags, clipboardData: data })
          : new DragEvent(type, { ...flags, dataTransfer: data }),
      )
    },
    { type, text, file: sent },
  )
}

/** Presses a button, and returns the file that comes of it. */
export async function download(person, button) {
  const [file] = await Promise.all([
    person.page.waitForEvent('download'),
    person.button(button).click(),
  ])
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) }
}
