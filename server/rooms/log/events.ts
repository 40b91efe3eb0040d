import type { Turn } from '../../../common/document/epoch.ts'
import type { Access } from '../../storage/store.ts'

/** Something that has been committed, on this server or another, for the room to publish. */
export type StorageEvent =
  /** Edits of the current epoch, as one Yjs update. */
  | { readonly type: 'update'; readonly update: Uint8Array }
  /** A new epoch that a page can compute from the edits it holds. */
  | { readonly type: 'turn'; readonly turn: Turn }
  /** A new epoch that a page cannot compute, or a database that has lost edits. */
  | { readonly type: 'reset' }
  /** The access as it is now. It may be the same as before. */
  | { readonly type: 'access'; readonly access: Access }
  | { readonly type: 'deleted' }
