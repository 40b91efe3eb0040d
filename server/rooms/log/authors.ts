import type { Author } from '../../../common/protocol/requests.ts'
import type { Store } from '../../storage/store.ts'

/** The names and colours of a room's authors, kept for after they have left. */
export class Authors {
  private readonly authors: Map<string, Author>
  private readonly unsaved = new Map<string, Author>()

  constructor(
    private readonly room: string,
    authors: readonly Author[],
    private readonly store: Store,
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
  add(person: Author): void {
    if (!this.has(person.author)) this.set(person)
  }

  /** Notes a new name or colour, if the author is known. */
  update(person: Author): void {
    const known = this.authors.get(person.author)
    if (known && (known.name !== person.name || known.colour !== person.colour)) this.set(person)
  }

  get isSaved(): boolean {
    return this.unsaved.size === 0
  }

  /** Takes over what another server has stored, except where a change is still to be saved. */
  mergeStored(stored: readonly Author[]): void {
    for (const one of stored) if (!this.unsaved.has(one.author)) this.authors.set(one.author, one)
  }

  async save(): Promise<void> {
    if (this.isSaved) return
    const authors = [...this.unsaved.values()]
    this.unsaved.clear()
    await this.store.saveAuthors(this.room, authors)
  }

  private set({ author, name, colour }: Author): void {
    for (const list of [this.authors, this.unsaved]) list.set(author, { author, name, colour })
  }
}
