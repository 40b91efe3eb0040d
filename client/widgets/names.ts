import type { Person } from '../../common/protocol/presence.ts'
import type { Author } from '../../common/protocol/requests.ts'
import { ROLES } from '../../common/protocol/rules.ts'

export const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' })

export function inNameOrder<Row extends Author>(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => byName.compare(a.name, b.name) || (a.author < b.author ? -1 : 1))
}

/** Everyone here but `me`, by name. An author with several tabs counts once, in the strongest role. */
export function presentAuthors(people: readonly Person[], me: string | undefined): Person[] {
  const weakestFirst = people.toSorted((a, b) => ROLES.indexOf(b.role) - ROLES.indexOf(a.role))
  const authors = new Map(weakestFirst.map((person) => [person.author, person]))
  return inNameOrder([...authors.values()].filter(({ author }) => author !== me))
}

/** Without accents and capitals. */
export function plainLetters(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
}

/** Long enough that a class has no two alike, and short enough to read aloud. */
const TAG_LENGTH = 4

/**
 * A tag such as `#k3f9` for each author whose name another has, but for case, accents and signs.
 * It comes from their id, so every page shows the same. Of an author listed twice, the last counts.
 */
export function tagNamesakes(
  people: readonly Pick<Author, 'author' | 'name'>[],
): Map<string, string> {
  // What follows a # is left out, so that a name cannot pass for a tagged one.
  const bare = (name: string): string => plainLetters(name).replace(/#.*|[^\p{L}\p{N}]/gu, '')
  const names = new Map(people.map(({ author, name }) => [author, bare(name)]))
  const counts = new Map<string, number>()
  for (const name of names.values()) counts.set(name, (counts.get(name) ?? 0) + 1)
  const namesakes = [...names].filter(([, name]) => counts.get(name) !== 1)
  return new Map(namesakes.map(([author]) => [author, `#${author.slice(0, TAG_LENGTH)}`]))
}

export function fullName(name: string, tag: string | undefined): string {
  return tag ? `${name} ${tag}` : name
}

/** Takes a `fullName` apart again. */
export function splitTag(full: string): [name: string, tag?: string] {
  const at = full.length - TAG_LENGTH - 1
  return at > 0 && full.startsWith(' #', at - 1) ? [full.slice(0, at - 1), full.slice(at)] : [full]
}
