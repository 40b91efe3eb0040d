import { type DBSchema, type IDBPDatabase, openDB } from 'idb'
import type { Edit } from '../../common/document/edit.ts'
import type { Draft, StoredDocument } from '../../common/session/shelf.ts'

const NAME = 'mazeroom'
const VERSION = 1

interface Row {
  readonly room: string
  /** In milliseconds since 1970. */
  readonly storedAt: number
}

export interface Schema extends DBSchema {
  edits: { key: [room: string, tab: string, n: number]; value: Row & Edit }
  drafts: { key: [room: string, id: string]; value: Row & Draft }
  documents: {
    key: string
    value: Row & StoredDocument & { readonly bytes: number }
    /** Gives the age and size of every document without reading one. */
    indexes: { age: [storedAt: number, bytes: number] }
  }
}

export type Database = IDBPDatabase<Schema>

/** `onClosed` is called when the browser, or a newer page, has ended the connection. */
export async function openDatabase(onClosed: () => void): Promise<Database> {
  const database = await openDB<Schema>(NAME, VERSION, {
    upgrade(created) {
      created.createObjectStore('edits', { keyPath: ['room', 'tab', 'n'] })
      created.createObjectStore('drafts', { keyPath: ['room', 'id'] })
      created
        .createObjectStore('documents', { keyPath: 'room' })
        .createIndex('age', ['storedAt', 'bytes'])
    },
    blocking() {
      database.close()
      onClosed()
    },
    terminated: onClosed,
  })
  return database
}

/** Every key that begins with the room. An array sorts after any string. */
export function keysOf(room: string): IDBKeyRange {
  return IDBKeyRange.bound([room], [room, []])
}
