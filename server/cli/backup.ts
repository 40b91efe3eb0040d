import { createWriteStream } from 'node:fs'
import { open, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { Command } from 'commander'
import { MazeError } from '../../common/maze/error.ts'
import { counted } from '../../common/words.ts'
import type { RestoreOptions, RoomRecord } from '../storage/records.ts'
import { explained, FILE_CAUSES } from './causes.ts'
import { replaceFile, STDIO } from './files.ts'
import { openLog, openStore, placeOf, type StoreFlags, storeOptions } from './store-flags.ts'

export function backupCommand(): Command {
  return withStoreOptions(new Command('backup'))
    .description('write all rooms to one file; a server may be running')
    .argument('<out>', 'the file to write, or - for standard output')
    .action(backup)
}

export function restoreCommand(): Command {
  return withStoreOptions(new Command('restore'))
    .description('load the rooms of a backup: all of them, or none')
    .argument('<file>', 'the backup, or - for standard input')
    .option('--replace', 'overwrite the rooms that exist already', false)
    .action(restore)
}

function withStoreOptions(command: Command): Command {
  for (const option of storeOptions()) command.addOption(option)
  return command.hook('preAction', preferNamedFolder)
}

/** A trial restore into a folder must never land in the database that the environment names. */
function preferNamedFolder(command: Command): void {
  const isFlag = (name: string): boolean => command.getOptionValueSource(name) === 'cli'
  if (!isFlag('data')) return
  if (isFlag('databaseUrl')) throw new MazeError('Give either --data or --database-url, not both.')
  command.setOptionValue('databaseUrl', undefined)
}

async function backup(path: string, flags: StoreFlags): Promise<void> {
  if (/^mazeroom\.db(-wal|-shm)?$/.test(basename(path))) {
    throw new MazeError(
      `${path} is named like a database of rooms. Choose another name for the backup.`,
    )
  }
  const { encodeBackup } = await import('../storage/backup.ts')
  const store = await openStore(flags, 'read', await openLog())
  const count = { rooms: 0 }
  await explained(`Cannot back up to ${path}`, FILE_CAUSES, () =>
    store.dump((records, schemaVersion) =>
      writeStream(path, encodeBackup(countRooms(records, count), schemaVersion)),
    ),
  ).finally(() => store.close())
  console.error(`Backed up ${counted(count.rooms, 'room')} from ${placeOf(flags)}.`)
}

async function restore(path: string, flags: StoreFlags & RestoreOptions): Promise<void> {
  const { decodeBackup, renewEpochs } = await import('../storage/backup.ts')
  const failure = `Nothing was restored from ${path}`
  const file = await explained(failure, FILE_CAUSES, async () =>
    path === STDIO ? process.stdin : (await open(path)).createReadStream(),
  )
  const store = await openStore(flags, 'migrate', await openLog())
  const count = { rooms: 0 }
  await explained(failure, FILE_CAUSES, () =>
    store.restore(renewEpochs(countRooms(decodeBackup(file), count)), flags),
  ).finally(() => store.close())
  console.error(`Restored ${counted(count.rooms, 'room')} to ${placeOf(flags)}.`)
}

/** Last night's backup is replaced only once tonight's is whole and on the disk. */
async function writeStream(path: string, bytes: Readable): Promise<void> {
  if (path === STDIO) return pipeline(bytes, process.stdout)
  const existing = await stat(path).catch(() => null)
  if (existing && !existing.isFile()) return pipeline(bytes, createWriteStream(path))
  // A backup holds every room's keys.
  await replaceFile(path, (draft) =>
    pipeline(bytes, createWriteStream(draft, { mode: 0o600, flush: true })),
  )
}

async function* countRooms(
  records: AsyncIterable<RoomRecord>,
  count: { rooms: number },
): AsyncGenerator<RoomRecord> {
  for await (const record of records) {
    if (record.type === 'room') count.rooms++
    yield record
  }
}
