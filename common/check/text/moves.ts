// The words, letters and arrows that stand for moves.

import { CLOCKWISE, type Direction } from '../../maze/direction.ts'

/** Each lists right, down, left and up. */
const WORDS = ['right', 'down', 'left', 'up', 'east', 'south', 'west', 'north']
const ALPHABETS = ['rdlu', 'eswn', '>v<^', '→↓←↑']
const KEYS = 'dsaw'

function lettersIn(alphabet: string, text: string): Direction[] | undefined {
  const moves = Array.from(text.toLowerCase(), (letter) => CLOCKWISE[alphabet.indexOf(letter)])
  return moves.every(Boolean) ? moves : undefined
}

/** The moves of a word, or of letters that are all from one alphabet other than WASD. */
export function movesSpelt(text: string): Direction[] | undefined {
  const word = WORDS.indexOf(text.toLowerCase())
  if (word >= 0) return [CLOCKWISE[word % 4]]
  return ALPHABETS.map((alphabet) => lettersIn(alphabet, text)).find(Boolean)
}

export function keysSpelt(text: string): Direction[] | undefined {
  return lettersIn(KEYS, text)
}

export function isMoveWord(text: string): boolean {
  return WORDS.includes(text.toLowerCase())
}

export function spellsMoves(text: string): boolean {
  // Mixed case marks a word, such as "We", whose letters only happen to be directions.
  const isOneCase = text === text.toLowerCase() || text === text.toUpperCase()
  return isMoveWord(text) || (isOneCase && Boolean(movesSpelt(text) ?? keysSpelt(text)))
}

/** Whether one slip of the finger would make moves of it: `rihgt`, `RRXR`. */
export function resemblesMoves(text: string): boolean {
  const lower = text.toLowerCase()
  const strangers = (alphabet: string): number =>
    [...lower].filter((letter) => !alphabet.includes(letter)).length
  const isLetters = text === text.toUpperCase() || text.length > 4
  return (
    WORDS.some((word) => isOneEditFrom(lower, word)) ||
    (isLetters && /\p{L}/u.test(text) && [...ALPHABETS, KEYS].some((one) => strangers(one) <= 1))
  )
}

function isOneEditFrom(text: string, word: string): boolean {
  let at = 0
  while (at < word.length && text[at] === word[at]) at++
  const [rest, wanted] = [text.slice(at), word.slice(at)]
  return (
    [rest, rest.slice(1)].some((tail) => tail === wanted.slice(1)) ||
    rest.slice(1) === wanted ||
    rest[1] + rest[0] + rest.slice(2) === wanted
  )
}
