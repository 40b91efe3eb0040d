import { join } from 'node:path'
import Database from 'libsql'

/**
 * Makes this the only process that writes to a folder's rooms: a second would not see the first one's
 * edits. SQLite's file lock ends with the process, so a crash leaves nothing to clean up.
 * Returns the way to give the claim up.
 */
export function claimFolder(folder: string): () => void {
  const lock = new Database(join(folder, 'mazeroom.lock'))
  try {
    // A server that is being restarted may still be on its way out.
    lock.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error
    throw new Error(
      'another Mazeroom is using that folder. Stop it first. Several servers need --database-url',
    )
  }
  return () => lock.close()
}
