import type Database from 'libsql'

/** The schema's version is the number of these that have run. A released one is never edited. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE rooms (
     id TEXT PRIMARY KEY,
     host_key TEXT NOT NULL,
     edit_key TEXT NOT NULL,
     view_key TEXT NOT NULL,
     created_at INTEGER NOT NULL,
     edited_at INTEGER NOT NULL
   ) STRICT;

   CREATE TABLE epochs (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     number INTEGER NOT NULL,
     id TEXT NOT NULL,
     PRIMARY KEY (room, number)
   ) STRICT;

   CREATE TABLE updates (
     room TEXT NOT NULL,
     epoch INTEGER NOT NULL,
     seq INTEGER NOT NULL,
     bytes BLOB NOT NULL,
     PRIMARY KEY (room, epoch, seq),
     FOREIGN KEY (room, epoch) REFERENCES epochs ON DELETE CASCADE
   ) STRICT;

   CREATE TABLE tab_marks (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     author TEXT NOT NULL,
     tab TEXT NOT NULL,
     n INTEGER NOT NULL,
     PRIMARY KEY (room, author, tab)
   ) STRICT, WITHOUT ROWID;`,
]

/** Brings a database up to date. Call it inside a transaction. */
export function migrate(database: Database.Database): void {
  const [version] = database.prepare('PRAGMA user_version').raw().get([]) as [number]
  if (version > MIGRATIONS.length) {
    throw new Error(
      `it has schema version ${version}, and this Mazeroom knows only ${MIGRATIONS.length}. Upgrade Mazeroom`,
    )
  }
  for (const migration of MIGRATIONS.slice(version)) database.exec(migration)
  database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`)
}
