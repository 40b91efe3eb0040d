import { randomUUID } from 'node:crypto'
import {
  lstat,
  mkdir,
  open,
  readdir,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises'
import { join } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { checkFileSize } from '../../common/formats/limits.ts'
import { MazeError } from '../../common/maze/error.ts'

/** Stands for standard input or output. */
export const STDIO = '-'

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    if (path === STDIO) return await readAll(process.stdin)
    const file = await open(path)
    try {
      const stats = await file.stat()
      checkFileSize(stats.size)
      return await (stats.isFile() ? file.readFile() : readAll(file.createReadStream()))
    } finally {
      await file.close()
    }
  } catch (error) {
    throw withCause(error, `Cannot read ${path}`)
  }
}

/** For a command that reads several files: an error in this one names it. */
export async function readNamedFile<Read>(
  path: string,
  read: (bytes: Uint8Array) => Read,
): Promise<Read> {
  const bytes = await readBytes(path)
  try {
    return read(bytes)
  } catch (error) {
    throw error instanceof MazeError ? new MazeError(`${path}: ${error.message}`) : error
  }
}

async function readAll(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    checkFileSize(size)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

export async function writeBytes(path: string, bytes: Uint8Array): Promise<void> {
  try {
    if (path === STDIO) process.stdout.write(bytes)
    else await overwrite(path, bytes)
  } catch (error) {
    throw withCause(error, `Cannot write ${path}`)
  }
}

async function overwrite(path: string, bytes: Uint8Array): Promise<void> {
  const existing = await stat(path).catch(() => null)
  if (!existing?.isFile()) return writeFile(path, bytes)
  // Renaming would also replace a file that is read-only.
  await (await open(path, 'r+')).close()
  await replaceFile(path, (draft) => writeFile(draft, bytes, { mode: existing.mode }))
}

/** Writes a draft and renames it, so that a failure, such as a full disk, leaves the old file. */
export async function replaceFile(
  path: string,
  write: (draft: string) => Promise<void>,
): Promise<void> {
  const target = await realpath(path).catch(() => path)
  const draft = `${target}.${randomUUID()}`
  try {
    await write(draft)
    await rename(draft, target)
  } finally {
    await rm(draft, { force: true })
  }
}

export async function writeText(path: string, text: string): Promise<void> {
  await writeBytes(path, new TextEncoder().encode(text))
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error) => {
    throw withCause(error, `Cannot make the folder ${path}`)
  })
}

export async function isFolder(path: string): Promise<boolean> {
  return path !== STDIO && ((await stat(path).catch(() => null))?.isDirectory() ?? false)
}

export interface FolderEntry {
  readonly name: string
  readonly path: string
  readonly isFolder: boolean
}

/** In order of name, with 2 before 10. Hidden entries are left out. */
export async function listFolder(folder: string): Promise<FolderEntry[]> {
  const names = await readdir(folder).catch((error) => {
    throw withCause(error, `Cannot read the folder ${folder}`)
  })
  const shown = names.filter((name) => !name.startsWith('.'))
  return await Promise.all(
    shown.sort(new Intl.Collator('en', { numeric: true }).compare).map(async (name) => {
      const path = join(folder, name)
      return { name, path, isFolder: await isFolder(path) }
    }),
  )
}

/** `STEM.EXTENSION`, else `STEM-2.EXTENSION` and so on: the first that is free, or that `mayReuse`. */
export async function unusedPath(
  stem: string,
  extension: string,
  mayReuse?: (path: string) => Promise<boolean>,
): Promise<string> {
  for (let number = 1; ; number++) {
    const path = `${stem}${number > 1 ? `-${number}` : ''}.${extension}`
    if (!(await lstat(path).catch(() => null)) || (await mayReuse?.(path))) return path
  }
}

function withCause(error: unknown, failure: string): unknown {
  const { errno } = error as NodeJS.ErrnoException
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]
  return cause ? new MazeError(`${failure}: ${cause}.`) : error
}
