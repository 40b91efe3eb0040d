import type { Person } from '../../../common/protocol/presence.ts'
import type { Author } from '../../../common/protocol/requests.ts'
import type { Store } from '../../storage/store.ts'

/** More browsers than any host has. The earliest are dropped. */
const HOSTS_KEPT = 100

/** Where it is stored which authors are hosts. */
interface HostList {
  read(): readonly string[]
  write(hosts: readonly string[]): Promise<void>
}

/** The names and colours of a room's authors, and which are hosts, kept for after they have left. */
export class Authors {
  private readonly authors: Map<string, Author>
  private readonly unsaved = new Map<string, Author>()
  private readonly unsavedHosts = new Set<string>()

  constructor(
    private readonly room: string,
    authors: readonly Author[],
    private readonly store: Store,
    private readonly hosts: HostList,
  ) {
    this.authors = new Map(authors.map((one) => [one.author, one]))
  }

  list(): Author[] {
    return [...this.authors.values()]
  }

  has(author: string): boolean {
    return this.authors.has(author)
  }

  colourOf(author: string): number | null {
    return this.authors.get(author)?.colour ?? null
  }

  /** For someone whom an edit, a version or a rule names. Those who only watch are never stored. */
  add(person: Author & Pick<Person, 'role'>): void {
    if (this.has(person.author)) return
    this.set(person)
    this.noteRole(person)
  }

  /** Notes a new name, colour or role, if the author is known. */
  update(person: Person): void {
    const known = this.authors.get(person.author)
    if (!known) return
    if (known.name !== person.name || known.colour !== person.colour) this.set(person)
    this.noteRole(person)
  }

  get isSaved(): boolean {
    return this.unsaved.size + this.unsavedHosts.size === 0
  }

  /** Takes over what another server has stored, except where a change is still to be saved. */
  mergeStored(stored: readonly Author[]): void {
    for (const one of stored) if (!this.unsaved.has(one.author)) this.authors.set(one.author, one)
  }

  async save(): Promise<void> {
    const authors = [...this.unsaved.values()]
    const hosts = [...this.unsavedHosts]
    this.unsaved.clear()
    this.unsavedHosts.clear()
    if (authors.length > 0) await this.store.saveAuthors(this.room, authors)
    if (hosts.length > 0)
      await this.hosts.write([...new Set([...this.hosts.read(), ...hosts])].slice(-HOSTS_KEPT))
  }

  private noteRole({ author, role }: Pick<Person, 'author' | 'role'>): void {
    if (role === 'host' && !this.hosts.read().includes(author)) this.unsavedHosts.add(author)
  }

  private set({ author, name, colour }: Author): void {
    for (const list of [this.authors, this.unsaved]) list.set(author, { author, name, colour })
  }
}
