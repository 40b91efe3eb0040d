import type Database from 'libsql'
import { dueMigrations, type OpenMode } from './migrations.ts'

/** The schema's version is the number of these that have run. A released one is never edited. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE rooms (
     id TEXT PRIMARY KEY,
     created_at INTEGER NOT NULL,
     used_at INTEGER NOT NULL
   ) STRICT;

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
     PRIMARY KEY (room, number)
   ) STRICT;

   -- How far each earlier epoch id got, as a state vector.
   CREATE TABLE endings (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     id TEXT NOT NULL,
     vector BLOB NOT NULL,
     PRIMARY KEY (room, id)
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

  `CREATE TABLE lesson_rows (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     kind TEXT NOT NULL,
     name TEXT NOT NULL,
     serial INTEGER NOT NULL,
     bytes BLOB NOT NULL,
     PRIMARY KEY (room, kind, name)
   ) STRICT;

   -- It starts at the last use of a room, because the machine's clock may be ahead just now.
   CREATE TABLE clock (time INTEGER NOT NULL, wall INTEGER NOT NULL) STRICT;
   INSERT INTO clock SELECT start, start FROM (
     SELECT min(coalesce(max(used_at), unixepoch() * 1000), unixepoch() * 1000) AS start FROM rooms
   );`,
]

/** Call it inside a transaction. Returns the version that the schema then has. */
export function migrate(database: Database.Database, mode: OpenMode): number {
  const [version] = database.prepare('PRAGMA user_version').raw().get([]) as [number]
  const due = dueMigrations(MIGRATIONS, version, mode)
  for (const migration of due) database.exec(migration)
  if (due.length > 0) database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`)
  return version + due.length
}
