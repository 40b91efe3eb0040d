import { dueMigrations, type OpenMode } from './migrations.ts'
import type { Connection } from './postgres.ts'

/** The schema's version is the number of these that have run. A released one is never edited. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE mazeroom_schema (version integer NOT NULL);
   INSERT INTO mazeroom_schema VALUES (0);

   -- One for all rooms, so that a room that is restored never repeats a revision.
   CREATE SEQUENCE revisions;

   -- Whoever changes a room locks this row first.
   CREATE TABLE rooms (
     id text PRIMARY KEY,
     created_at bigint NOT NULL,
     used_at bigint NOT NULL,
     revision bigint NOT NULL DEFAULT nextval('revisions'),
     -- The size of its updates. The tables' own sizes do not fall when a room is deleted.
     bytes bigint NOT NULL DEFAULT 0
   );

   CREATE TABLE access (
     room text PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     json text NOT NULL
   );

   CREATE TABLE epochs (
     room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
     number integer NOT NULL,
     id text NOT NULL,
     -- These are set when the epoch closes.
     moments integer,
     reach integer,
     replay_bytes bigint,
     bytes bigint,
     PRIMARY KEY (room, number)
   );

   -- How far each earlier epoch id got, as a state vector.
   CREATE TABLE endings (
     room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
     id text NOT NULL,
     vector bytea NOT NULL,
     PRIMARY KEY (room, id)
   );

   CREATE TABLE updates (
     room text NOT NULL,
     epoch integer NOT NULL,
     seq integer NOT NULL,
     bytes bytea NOT NULL,
     PRIMARY KEY (room, epoch, seq),
     FOREIGN KEY (room, epoch) REFERENCES epochs ON DELETE CASCADE
   );

   CREATE TABLE tab_marks (
     room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
     author text NOT NULL,
     tab text NOT NULL,
     epoch integer NOT NULL,
     n bigint NOT NULL,
     PRIMARY KEY (room, author, tab, epoch)
   );

   -- As in SQLite, rowid keeps the order in which rows were added.
   CREATE TABLE authors (
     rowid bigint GENERATED ALWAYS AS IDENTITY,
     room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
     author text NOT NULL,
     name text NOT NULL,
     colour integer NOT NULL,
     PRIMARY KEY (room, author)
   );

   CREATE TABLE versions (
     rowid bigint GENERATED ALWAYS AS IDENTITY,
     room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
     id text NOT NULL,
     name text NOT NULL,
     author text NOT NULL,
     time bigint NOT NULL,
     epoch integer NOT NULL,
     clock bigint NOT NULL,
     lane bigint NOT NULL,
     PRIMARY KEY (room, id)
   );`,

  `CREATE TABLE lesson_rows (
     room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
     kind text NOT NULL,
     name text NOT NULL,
     serial bigint NOT NULL,
     bytes bytea NOT NULL,
     PRIMARY KEY (room, kind, name)
   );
   CREATE INDEX ON lesson_rows (room, serial);

   -- It starts at the last use of a room, because the machine's clock may be ahead just now.
   CREATE TABLE clock (time bigint NOT NULL, wall bigint NOT NULL);
   INSERT INTO clock SELECT start, start FROM (
     SELECT least(max(used_at), (extract(epoch FROM now()) * 1000)::bigint) AS start FROM rooms
   ) AS latest;`,
]

/**
 * Call it inside a transaction. Of servers that start together, one migrates and the rest wait.
 * Resolves with the version that the schema then has.
 */
export async function migrate(connection: Connection, mode: OpenMode): Promise<number> {
  await connection.exec(`SELECT pg_advisory_xact_lock(hashtext('mazeroom_schema'))`)
  const [{ encoding, isMade }] = await connection.rows<{ encoding: string; isMade: boolean }>(
    `SELECT current_setting('server_encoding') AS encoding,
       EXISTS (SELECT FROM pg_tables WHERE tablename = 'mazeroom_schema'
               AND schemaname = current_schema()) AS "isMade"`,
    [],
  )
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and names need UTF8`)
  const [{ version }] = isMade
    ? await connection.rows<{ version: number }>('SELECT version FROM mazeroom_schema', [])
    : [{ version: 0 }]
  const due = dueMigrations(MIGRATIONS, version, mode)
  for (const migration of due) await connection.exec(migration)
  if (due.length > 0)
    await connection.exec(`UPDATE mazeroom_schema SET version = ${MIGRATIONS.length}`)
  return version + due.length
}
