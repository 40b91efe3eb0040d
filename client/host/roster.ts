import { type Person, ROLES } from '../../common/protocol.ts'
import type { Author } from '../../common/requests.ts'

const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' })

function inOrder<Row extends Author>(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => byName.compare(a.name, b.name) || (a.author < b.author ? -1 : 1))
}

/** Everyone here but `me`, by name. An author with several tabs counts once, in the strongest role. */
export function presentAuthors(people: readonly Person[], me: string | undefined): Person[] {
  const weakestFirst = people.toSorted((a, b) => ROLES.indexOf(b.role) - ROLES.indexOf(a.role))
  const authors = new Map(weakestFirst.map((person) => [person.author, person]))
  return inOrder([...authors.values()].filter(({ author }) => author !== me))
}

/** Those of the room's authors who are not here, by name. */
export function absentAuthors(authors: readonly Author[], people: Iterable<Person>): Author[] {
  const here = new Set(Array.from(people, ({ author }) => author))
  return inOrder(authors.filter(({ author }) => !here.has(author)))
}

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
}

/** Whether a name holds every word of a filter, whatever their case and accents. */
export function matchesFilter(name: string, filter: string): boolean {
  return plain(filter)
    .split(/\s+/)
    .every((word) => plain(name).includes(word))
}
