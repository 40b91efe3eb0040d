import { randomUUID } from 'node:crypto'
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { checkFileSize } from '../../common/formats/limits.ts'
import { type FileType, FORMAT_TYPES, type FormatName } from '../../common/formats/names.ts'
import { hasThinLook } from '../../common/formats/output/outline.ts'
import { writeMaze } from '../../common/formats/write.ts'
import { MazeError } from '../../common/maze/error.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { warn } from './terminal.ts'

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

/** The first of `types` whose extension the path has. Standard output takes the first of all. */
export function typeForPath<Name extends string>(
  path: string,
  types: Readonly<Record<Name, FileType>>,
  maze: Maze,
): Name {
  const extension = extname(path).slice(1).toLowerCase()
  const names = Object.keys(types) as Name[]
  // A .txt file is a wall list for thin walls, and a text grid for blocks.
  const suited = hasThinLook(maze) ? names : names.filter((name) => name !== 'walls')
  const name = suited.find((name) => path === STDIO || types[name].extension === extension)
  if (name) return name
  throw new MazeError(`The name ${path} does not tell the format. Give --to: ${names.join(', ')}.`)
}

/** Writes a maze and warns of what the format loses. The format defaults from the path. */
export async function writeMazeFile(path: string, maze: Maze, format?: FormatName): Promise<void> {
  const { bytes, losses } = writeMaze(maze, format ?? typeForPath(path, FORMAT_TYPES, maze))
  await writeBytes(path, bytes)
  warn(losses)
}
