import type Database from 'libsql'

/** The schema's version is the number of these that have run. A released one is never edited. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE rooms (
     id TEXT PRIMARY KEY,
     created_at INTEGER NOT NULL,
     edited_at INTEGER NOT NULL
   ) STRICT;

   -- Apart from the room's row, which every commit rewrites.
   CREATE TABLE access (
     room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     json TEXT NOT NULL
   ) STRICT;

   CREATE TABLE epochs (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     number INTEGER NOT NULL,
     id TEXT NOT NULL,
     -- These are set when the epoch closes.
     moments INTEGER,
     reach INTEGER,
     replay_bytes INTEGER,
     bytes INTEGER,
     vector BLOB,
     PRIMARY KEY (room, number),
     UNIQUE (room, id)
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
     epoch INTEGER NOT NULL,
     n INTEGER NOT NULL,
     PRIMARY KEY (room, author, tab, epoch)
   ) STRICT, WITHOUT ROWID;

   CREATE TABLE authors (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     author TEXT NOT NULL,
     name TEXT NOT NULL,
     colour INTEGER NOT NULL,
     PRIMARY KEY (room, author)
   ) STRICT;

   CREATE TABLE versions (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     id TEXT NOT NULL,
     name TEXT NOT NULL,
     author TEXT NOT NULL,
     time INTEGER NOT NULL,
     epoch INTEGER NOT NULL,
     clock INTEGER NOT NULL,
     lane INTEGER NOT NULL,
     PRIMARY KEY (room, id)
   ) STRICT;`,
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
