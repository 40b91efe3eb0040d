/** `migrate` creates the tables or brings them up to date. `read` changes nothing. */
export type OpenMode = 'migrate' | 'read'

export const NO_ROOMS = 'no Mazeroom has kept rooms there'

/** The migrations that a database of that version still needs. Throws if it cannot be used. */
export function dueMigrations(
  migrations: readonly string[],
  version: number,
  mode: OpenMode,
): readonly string[] {
  const has = `it has schema version ${version}`
  if (version > migrations.length) {
    throw new Error(`${has}, and this Mazeroom knows only ${migrations.length}. Upgrade Mazeroom`)
  }
  if (mode === 'migrate' || version === migrations.length) return migrations.slice(version)
  if (version === 0) throw new Error(NO_ROOMS)
  // An older server may be running on it, and would not survive a migration.
  throw new Error(`${has}, which is older than this Mazeroom. Use the version that serves it`)
}
