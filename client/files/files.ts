import { checkFileSize } from '../../common/formats/limits.ts'
import { FORMAT_TYPES, type FormatName } from '../../common/formats/names.ts'
import { unwrap } from '../../common/outcome.ts'
import { createRoom } from '../rooms/links.ts'
import type { FilesApi } from '../workers/files.worker.ts'
import { LazyWorker } from '../workers/lazy-worker.ts'
import type { Workspace } from '../workspace.ts'

const worker = new LazyWorker<FilesApi>(
  () => new Worker(new URL('../workers/files.worker.ts', import.meta.url), { type: 'module' }),
)

/** Replaces the room's maze, as one edit. A bad file changes nothing. */
export function openFile({ shared, session, notices }: Workspace, file: Blob): Promise<void> {
  const name = file instanceof File ? file.name : 'the pasted text'
  return notices.attempt(`Could not open ${name}.`, async () => {
    if (!session.canEdit.peek()) return notices.hint('You can only view this room.')
    checkFileSize(file.size)
    const { maze, warnings } = unwrap(await worker.call((files) => files.read(file)))
    shared.edit({
      type: 'replace',
      maze: { ...maze, title: maze.title || shared.maze.peek().title },
    })
    notices.show({
      kind: warnings.length > 0 ? 'warning' : 'hint',
      text: `Opened ${name}.`,
      details: warnings,
    })
  })
}

export function saveFile({ shared, notices }: Workspace, format: FormatName): Promise<void> {
  return notices.attempt('Could not save the file.', async () => {
    const { label, extension, mediaType } = FORMAT_TYPES[format]
    const { bytes, losses } = unwrap(
      await worker.call((files) => files.write(shared.maze.peek(), format)),
    )
    const warning = { title: `Save as ${label}?`, text: 'This format cannot hold all of the maze.' }
    if (
      losses.length > 0 &&
      !(await notices.ask({ ...warning, details: losses, confirm: 'Save anyway' }))
    )
      return
    const link = document.createElement('a')
    link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: mediaType }))
    link.download = `${shared.maze.peek().title || 'maze'}.${extension}`
    link.click()
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
  })
}

/** Makes a new room that holds this room's maze, and returns its host link. */
export async function copyToNewRoom({ shared }: Workspace): Promise<string> {
  const { bytes } = unwrap(await worker.call((files) => files.write(shared.maze.peek(), 'json')))
  return createRoom(new Blob([bytes.slice()]))
}
