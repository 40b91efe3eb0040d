/**
 * `migrate` creates the tables or brings them up to date. `read` is for a backup: it changes nothing,
 * since an older server may be running on the database.
 */
export type OpenMode = 'migrate' | 'read'

export const NO_ROOMS = 'no Mazeroom has kept rooms there'

/** The migrations that a database of that version still needs. Throws if it cannot be used. */
export function dueMigrations(
  migrations: readonly string[],
  version: number,
  mode: OpenMode,
): readonly string[] {
  if (version > migrations.length) {
    const known = `this Mazeroom knows only ${migrations.length}`
    throw new Error(`it has schema version ${version}, and ${known}. Upgrade Mazeroom`)
  }
  if (mode === 'migrate') return migrations.slice(version)
  if (version === 0) throw new Error(NO_ROOMS)
  return []
}
