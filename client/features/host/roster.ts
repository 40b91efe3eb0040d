import type { Person } from '../../../common/protocol/presence.ts'
import type { Author } from '../../../common/protocol/requests.ts'
import { ROLES } from '../../../common/protocol/rules.ts'
import { byName, plainLetters } from '../../widgets/names.ts'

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

/** Whether a name holds every word of a filter, whatever their case and accents. */
export function matchesFilter(name: string, filter: string): boolean {
  return plainLetters(filter)
    .split(/\s+/)
    .every((word) => plainLetters(name).includes(word))
}

/** Those with no time come last, in the order that they had. */
export function latestFirst<Row extends Author>(
  rows: readonly Row[],
  times: ReadonlyMap<string, number>,
): Row[] {
  return rows.toSorted((a, b) => (times.get(b.author) ?? 0) - (times.get(a.author) ?? 0))
}
