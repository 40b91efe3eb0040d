import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'

/** Call it before a test uses IndexedDB. Test files share a process, and one may leave it unusable. */
export function emptyIndexedDB() {
  globalThis.indexedDB = new IDBFactory()
}
