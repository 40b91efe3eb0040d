import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { Option } from 'commander'
import type { Logger } from 'pino'
import { MazeError } from '../../common/maze/error.ts'
import { describeDatabase } from '../storage/database-url.ts'
import type { OpenMode } from '../storage/migrations.ts'
import type { Store } from '../storage/store.ts'
import { explained, FILE_CAUSES } from './causes.ts'

export interface StoreFlags {
  readonly data: string
  readonly databaseUrl?: string
}

const UNTRUSTED = `its certificate is not signed by an authority that this machine trusts. Mazeroom \
checks that even for sslmode=require. Add sslrootcert=FILE to the URL, or use sslmode=no-verify to \
encrypt without checking`

const DATABASE_CAUSES = {
  ECONNREFUSED: 'nothing answers at that address. Is PostgreSQL running?',
  ENOTFOUND: 'that host name is unknown',
  EAI_AGAIN: 'that host name cannot be looked up',
  'connect ENOENT': 'that folder has no socket for that port. Is PostgreSQL running?',
  DEPTH_ZERO_SELF_SIGNED_CERT: UNTRUSTED,
  SELF_SIGNED_CERT_IN_CHAIN: UNTRUSTED,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNTRUSTED,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNTRUSTED,
  ERR_TLS_CERT_ALTNAME_INVALID:
    'its certificate is for another host name. Use that name in the URL, or sslmode=no-verify to encrypt without checking',
}

export function storeOptions(): Option[] {
  return [
    new Option('--data <dir>', 'the folder for the rooms').env('DATA_DIR').default('mazeroom-data'),
    new Option('--database-url <url>', 'keep the rooms in this PostgreSQL database instead').env(
      'DATABASE_URL',
    ),
  ]
}

/** Where the rooms are, without any password. */
export function placeOf({ data, databaseUrl }: StoreFlags): string {
  if (!databaseUrl) return resolve(data)
  // Checked here, because commander would repeat a bad value, password and all.
  const place = describeDatabase(databaseUrl)
  if (place) return place
  throw new MazeError(
    'A database URL looks like postgres://USER:PASSWORD@HOST:5432/DATABASE, or postgres://USER@/DATABASE?host=/SOCKET/FOLDER.',
  )
}

/** The stores are loaded here, so that the other commands start quickly. */
export async function openStore(flags: StoreFlags, mode: OpenMode, log: Logger): Promise<Store> {
  const { databaseUrl } = flags
  const place = placeOf(flags)
  const failure = `Cannot ${mode === 'read' ? 'read' : 'keep'} rooms in ${place}`
  if (databaseUrl) {
    const { PostgresStore } = await import('../storage/postgres-store.ts')
    return explained(failure, DATABASE_CAUSES, () => PostgresStore.open(databaseUrl, log, mode))
  }
  if (databaseUrl === '') log.warn(`The database URL is empty, so the rooms are in ${place}`)
  await explained(failure, {}, checkSqliteLoads)
  const { SqliteStore } = await import('../storage/sqlite-store.ts')
  const isExclusive = mode === 'migrate'
  return explained(failure, FILE_CAUSES, async () => new SqliteStore(place, { mode, isExclusive }))
}

/** libsql is a binary for each platform, and npm installs the package even where there is none. */
async function checkSqliteLoads(): Promise<void> {
  try {
    // After a failed `import`, Node 20 would end the process even though the error is caught.
    createRequire(import.meta.url)('libsql')
  } catch (error) {
    const { platform, arch } = process
    const [cause] = (error as Error).message.split('\n')
    const remedy =
      platform === 'win32' && arch === 'arm64'
        ? 'It has none for Windows on ARM. Install Mazeroom again with the x64 version of Node, or in WSL'
        : 'Install Mazeroom again on this machine, with its optional dependencies'
    throw new Error(
      `SQLite needs a binary from the package libsql, and none loads on ${platform}-${arch} (${cause}). ${remedy}. Or keep the rooms in PostgreSQL, with --database-url`,
    )
  }
}

/** One JSON object a line, on standard error. */
export async function openLog(): Promise<Logger> {
  const { pino } = await import('pino')
  return pino(process.stderr)
}
