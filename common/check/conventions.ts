// The ways in which a program may write a path differently from Mazeroom, and mean the same.

const WORDS = {
  reversed: 'is reversed',
  'from-one': 'counts from 1',
  swapped: 'swaps x and y',
  'no-start': 'leaves out the start',
  wasd: 'uses the keys WASD',
} as const

export type Convention = keyof typeof WORDS

/** Every combination that is tried, the simplest first. */
export const COMBINATIONS: readonly (readonly Convention[])[] = [
  ...subsetsOf(['reversed', 'from-one', 'swapped', 'no-start']),
  ...subsetsOf(['reversed']).map((set): Convention[] => [...set, 'wasd']),
].sort((a, b) => a.length - b.length || Number(b[0] === 'swapped') - Number(a[0] === 'swapped'))

function subsetsOf(conventions: readonly Convention[]): Convention[][] {
  return conventions.reduce<Convention[][]>(
    (sets, one) => sets.concat(sets.map((set) => [...set, one])),
    [[]],
  )
}

/** Words to follow "The path": `counts from 1 and swaps x and y`. */
export function describeConventions(conventions: readonly Convention[]): string {
  if (conventions.length === 0) return "follows Mazeroom's conventions"
  return new Intl.ListFormat('en-GB').format(conventions.map((one) => WORDS[one]))
}
