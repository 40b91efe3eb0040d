import { resolve } from 'node:path'
import { Option } from 'commander'
import type { Logger } from 'pino'
import { MazeError } from '../../common/maze/error.ts'
import type { OpenMode } from '../storage/migrations.ts'
import type { Store } from '../storage/store.ts'
import { explained, FILE_CAUSES } from './causes.ts'

export interface StoreFlags {
  readonly data: string
  readonly databaseUrl?: string
}

const DATABASE_CAUSES = {
  ECONNREFUSED: 'nothing answers at that address. Is PostgreSQL running?',
  ENOTFOUND: 'that host name is unknown',
  EAI_AGAIN: 'that host name cannot be looked up',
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
  if (!/^postgres(ql)?:\/\//.test(databaseUrl) || !URL.canParse(databaseUrl)) {
    throw new MazeError('A database URL looks like postgres://USER:PASSWORD@HOST:5432/DATABASE.')
  }
  const { host, pathname } = new URL(databaseUrl)
  return `postgres://${host}${pathname}`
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
  const { SqliteStore } = await import('../storage/sqlite-store.ts')
  const isExclusive = mode === 'migrate'
  return explained(failure, FILE_CAUSES, async () => new SqliteStore(place, { mode, isExclusive }))
}

/** One JSON object a line, on standard error. */
export async function openLog(): Promise<Logger> {
  const { pino } = await import('pino')
  return pino(process.stderr)
}
