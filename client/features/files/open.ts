import { signal } from '@preact/signals'
import { proxy } from 'comlink'
import { checkFileSize } from '../../../common/formats/limits.ts'
import { MazeError } from '../../../common/maze/error.ts'
import type { Workspace } from '../../editor/workspace.ts'
import type { Choices, Reading } from './files.worker.ts'
import { reader } from './job.ts'

/** A file that is shown to the user before it is opened. */
export interface Review {
  readonly file: Blob
  /** Null if it is yet to be read. */
  readonly reading: Reading | null
}

export const review = signal<Review | null>(null)
/** Kept so that it can be read another way, whether or not it opened. */
export const lastFile = signal<Blob | null>(null)

export function nameOf(file: Blob): string {
  return file instanceof File ? file.name : 'the pasted text'
}

/** Opens a file, or has the user look at it first if it leaves a doubt. A bad file changes nothing. */
export function openFile(workspace: Workspace, file: Blob): Promise<void> {
  const { notices } = workspace
  return notices.attempt(`Could not open ${nameOf(file)}.`, async () => {
    checkCanEdit(workspace)
    checkFileSize(file.size)
    notices.show(null)
    review.value = null
    lastFile.value = file
    const reading = await readFile(file, null)
    if (reading.isDoubtful) review.value = { file, reading }
    else adoptReading(workspace, file, reading)
  })
}

export function reviewFile({ notices }: Workspace, file: Blob): void {
  notices.show(null)
  review.value = { file, reading: null }
}

export function readFile(file: Blob, choices: Choices | null): Promise<Reading> {
  return reader.run(`Reading ${nameOf(file)}`, (files, onProgress) =>
    files.read(file, choices, proxy(onProgress)),
  )
}

/** Replaces the room's maze, as one edit. */
export function adoptReading(
  workspace: Workspace,
  file: Blob,
  { packed, warnings }: Reading,
): void {
  const { shared, layout, selection, notices } = workspace
  // The host may have frozen the room during a long read.
  checkCanEdit(workspace)
  layout.leavePast()
  selection.choose(null)
  const title = packed.title || shared.maze.peek().title
  shared.edit({ type: 'replace', maze: { ...packed, title } })
  notices.show({
    kind: warnings.length > 0 ? 'warning' : 'hint',
    text: `Opened ${nameOf(file)}. Undo brings back the earlier maze.`,
    details: warnings,
  })
}

function checkCanEdit({ session }: Workspace): void {
  if (!session.canEdit.peek()) throw new MazeError('You can only view this room.')
}
