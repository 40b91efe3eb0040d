import type { Person } from '../../../common/protocol/presence.ts'
import type { Author } from '../../../common/protocol/requests.ts'
import { inNameOrder, plainLetters } from '../../widgets/names.ts'

/** Those of the room's authors who are not here, by name. */
export function absentAuthors(authors: readonly Author[], people: Iterable<Person>): Author[] {
  const here = new Set(Array.from(people, ({ author }) => author))
  return inNameOrder(authors.filter(({ author }) => !here.has(author)))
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
