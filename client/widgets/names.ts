import type { Author } from '../../common/protocol/requests.ts'

export const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' })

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
export function tagNamesakes(people: readonly Author[]): Map<string, string> {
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
