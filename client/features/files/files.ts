import type { Exported, ExportOptions } from '../../../common/export/export.ts'
import { EXPORT_TYPES, type ExportName } from '../../../common/export/names.ts'
import type { Workspace } from '../../editor/workspace.ts'
import { createRoom } from '../../rooms/links.ts'
import { download } from './download.ts'
import { writer } from './job.ts'

/** Downloads the maze. If the file would lack anything, it first says what, and asks. */
export function saveFile(
  workspace: Workspace,
  name: ExportName,
  options: ExportOptions = {},
): Promise<void> {
  const { notices } = workspace
  return notices.attempt('Could not save the file.', async () => {
    const exported = await writeFile(workspace, name, options)
    const question = {
      title: `Save as ${EXPORT_TYPES[name].label}?`,
      text: 'The room keeps everything, but in the file:',
      details: exported.losses,
      confirm: 'Save anyway',
    }
    if (exported.losses.length === 0 || (await notices.ask(question))) download(fileOf(exported))
  })
}

/** Makes a new room that holds this room's maze, and returns its host link. */
export async function copyToNewRoom(workspace: Workspace): Promise<string> {
  return createRoom(fileOf(await writeFile(workspace, 'json', {})))
}

function writeFile(
  { shared }: Workspace,
  name: ExportName,
  options: ExportOptions,
): Promise<Exported> {
  return writer.run('Writing the file', (files) => files.write(shared.maze.peek(), name, options))
}

function fileOf({ bytes, fileName, mediaType }: Exported): File {
  return new File([bytes as Uint8Array<ArrayBuffer>], fileName, { type: mediaType })
}
