import { randomUUID } from 'node:crypto'
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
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

function withCause(error: unknown, failure: string): unknown {
  const { errno } = error as NodeJS.ErrnoException
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]
  return cause ? new MazeError(`${failure}: ${cause}.`) : error
}
