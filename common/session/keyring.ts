import type { JoinRequest } from '../protocol/requests.ts'
import type { KnownKeys, Role } from '../protocol/rules.ts'

export interface KeyOptions {
  /** From the link. */
  readonly key: string
  /** The host key that this browser has by now. It makes an edit link or a replaced one open as host. */
  readonly hostKey?: () => string | undefined
  /** From earlier visits. They tell what `key` may do while the server is out of reach. */
  readonly knownKeys?: KnownKeys
  /** Replaced edit keys that this browser has known as a host. Its bookmarks may hold them. */
  readonly formerKeys?: readonly string[]
}

/** The keys that a session shows the server: its link's, and the newest host key that it knows. */
export class Keyring {
  private hostKey: string | undefined
  private lastStored: string | undefined
  private lastShown: string | undefined

  constructor(private readonly options: KeyOptions) {}

  /** Whether a host key has come since the last join. What the server says of keys may be older than that. */
  get hasUnshownKey(): boolean {
    const newest = this.newestHostKey()
    return newest !== this.lastShown && newest !== this.options.key
  }

  forJoin(): Pick<JoinRequest, 'key' | 'hostKey'> {
    this.lastShown = this.newestHostKey()
    return { key: this.options.key, hostKey: this.lastShown }
  }

  /** Takes keys from the server. */
  learn({ host }: KnownKeys): void {
    this.hostKey = host ?? this.hostKey
  }

  /** What the server last said of the link's key. Null if it has never been used here. */
  withoutServer(): { readonly role: Role; readonly keys: KnownKeys } | null {
    const { key, hostKey, knownKeys, formerKeys = [] } = this.options
    if (!knownKeys) return null
    const { host, edit, view } = knownKeys
    const isEditKey = key === edit || formerKeys.includes(key)
    if (key === host || (isEditKey && hostKey?.())) return { role: 'host', keys: knownKeys }
    if (key === edit) return { role: 'edit', keys: { edit, view } }
    return key === view ? { role: 'view', keys: { view } } : null
  }

  private newestHostKey(): string | undefined {
    const stored = this.options.hostKey?.()
    if (stored && stored !== this.lastStored) this.hostKey = stored
    this.lastStored = stored
    return this.hostKey
  }
}
