// A backup is gzipped JSON, a record a line. docs/deploying.md describes it.

import { pipeline, Readable } from 'node:stream'
import { createGunzip, createGzip } from 'node:zlib'
import * as v from 'valibot'
import { MazeDocument } from '../../common/document/document.ts'
import { MazeError } from '../../common/maze/error.ts'
import { FIRST_SCHEMA_WITH_LESSONS, type RoomRecord, recordSchema } from './records.ts'
import { newEpochId } from './store.ts'

const FORMAT = 'mazeroom-backup'
/** Version 2 added the `lesson` records, so one reader serves both. */
const VERSION = 2
/** Far above the largest epoch, and below the longest string. */
const LONGEST_LINE = 400_000_000
const NOT_A_BACKUP = 'it is not a Mazeroom backup'
const CUT_OFF = 'the file is cut off'

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() })
const endSchema = v.object({ type: v.literal('end'), records: v.number() })

/** A database that an older release made gets a backup that the same release can restore. */
export function encodeBackup(records: AsyncIterable<RoomRecord>, schemaVersion: number): Readable {
  const version = schemaVersion < FIRST_SCHEMA_WITH_LESSONS ? 1 : VERSION
  async function* lines(): AsyncGenerator<string> {
    yield lineOf({ format: FORMAT, version, time: new Date().toISOString() })
    let count = 0
    for await (const record of records) {
      count++
      yield lineOf(record)
    }
    yield lineOf({ type: 'end', records: count })
  }
  // A failure reaches the reader as the failure of the last stream.
  return pipeline(Readable.from(lines(), { objectMode: false }), createGzip(), () => undefined)
}

/** Ends without a failure only if the file is whole. A `MazeError` gives the cause as a clause. */
export async function* decodeBackup(file: Readable): AsyncGenerator<RoomRecord> {
  let number = 0
  let hasEnded = false
  for await (const line of linesOf(file)) {
    const value = parseLine(line)
    if (++number === 1) checkHeader(value)
    else if (!hasEnded && v.is(recordSchema, value)) yield value
    else if (v.is(endSchema, value) && value.records === number - 2) hasEnded = true
    else throw new MazeError(`line ${number} is damaged`)
  }
  if (!hasEnded) throw new MazeError(number === 0 ? NOT_A_BACKUP : CUT_OFF)
}

function checkHeader(value: unknown): void {
  if (!v.is(headerSchema, value)) throw new MazeError(NOT_A_BACKUP)
  if (value.version <= VERSION) return
  throw new MazeError(
    `it has format version ${value.version}, and this Mazeroom knows only ${VERSION}. Upgrade Mazeroom`,
  )
}

function lineOf(record: object): string {
  const fields = Object.entries(record).map(([name, value]) => [
    name,
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value,
  ])
  return `${JSON.stringify(Object.fromEntries(fields))}\n`
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line, (_name, value) =>
      typeof value?.base64 === 'string' ? Buffer.from(value.base64, 'base64') : value,
    )
  } catch {
    return null
  }
}

/** `readline` would also break at U+2028, which a name may hold. */
async function* linesOf(file: Readable): AsyncGenerator<string> {
  let begun = ''
  try {
    for await (const chunk of pipeline(file, createGunzip(), () => undefined).setEncoding('utf8')) {
      const lines: string[] = chunk.split('\n')
      lines[0] = begun + lines[0]
      begun = lines.pop() ?? ''
      if (begun.length > LONGEST_LINE) throw new MazeError(NOT_A_BACKUP)
      yield* lines
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code === 'Z_BUF_ERROR') throw new MazeError(CUT_OFF)
    if (code !== 'Z_DATA_ERROR') throw error
    throw new MazeError(message === 'incorrect header check' ? NOT_A_BACKUP : 'the file is damaged')
  }
  if (begun) yield begun
}

interface CurrentEpoch {
  readonly id: string
  readonly updates: Uint8Array[]
}

/**
 * Gives each room's current epoch a fresh id, so that no page or server mistakes the restored room
 * for the one that it has. The old id gets an `ending` record, from which a page learns whether
 * it holds edits that the backup lacks.
 */
export async function* renewEpochs(records: AsyncIterable<RoomRecord>): AsyncGenerator<RoomRecord> {
  let open: CurrentEpoch | null = null
  for await (const record of records) {
    if (record.type === 'room' && open) {
      yield* endingOf(open)
      open = null
    }
    if (record.type === 'update') open?.updates.push(record.bytes)
    if (record.type === 'epoch' && record.moments === null) {
      open = { id: record.id, updates: [] }
      yield { ...record, id: newEpochId() }
    } else {
      yield record
    }
  }
  if (open) yield* endingOf(open)
}

function endingOf({ id, updates }: CurrentEpoch): RoomRecord[] {
  const document = new MazeDocument()
  try {
    document.merge(updates)
  } catch {
    // A room that was damaged before the backup must not keep the others from coming back.
    return []
  }
  return [{ type: 'ending', id, vector: document.stateVector() }]
}
