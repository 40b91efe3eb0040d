import { MazeError } from '../../common/maze/error.ts'

/** Plain words for the codes of system errors. `connect ENOENT` is that code from that call alone. */
export type Causes = Readonly<Record<string, string>>

export const FILE_CAUSES: Causes = {
  EACCES: 'permission is denied',
  EEXIST: 'it is a file, not a folder',
  EISDIR: 'it is a folder, not a file',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of that path is a file, not a folder',
  EROFS: 'the file system is read-only',
}

/** Turns whatever goes wrong into one sentence for the operator. */
export async function explained<T>(
  failure: string,
  causes: Causes,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work()
  } catch (error) {
    const { code = '', syscall, message } = error as NodeJS.ErrnoException
    const cause = causes[`${syscall} ${code}`] ?? causes[code] ?? message
    throw new MazeError(`${failure}: ${cause}`.replace(/(?<![.?])$/, '.'))
  }
}
