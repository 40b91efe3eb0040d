// The ways in which a program says that there is no path.

import type { Line } from '../../formats/input/source.ts'

/** A longer line is a list, and no statement. */
const MAX_STATEMENT = 300

const WAY = '(?:path|route|solution|way)s?'
const NOT = "(?:not|cannot|\\w+n['’]t|unable to|failed to)"
const SAYS_NO_PATH = new RegExp(
  [
    String.raw`\bno[ _-]?(?:(?:such|valid|possible|feasible|shortest) )?(?:${WAY}|exit|escape)(?![a-z])`,
    String.raw`\b(?:${WAY}|goal|exit|end|target|destination)[ _](?:\w+ )?${NOT}[ _](?:be )?(?:found|exist|reach|possible)`,
    String.raw`\b${NOT} (?:be )?(?:reach|solv|escape|(?:find )?(?:an?|any|the) ${WAY}|find (?:the )?(?:${WAY}|exit|goal))`,
    String.raw`\b(?:unreachable|unsolvable|impossible)\b(?! cells| nodes|\W{1,4}(?:\d|false))`,
  ].join('|'),
  'i',
)
const ANSWER = `${WAY}|moves|directions|length|distance|cost|steps|result|answer|[bd]fs|found|solvable|reachable`
const NOTHING = String.raw`\[?(?:none|null|nil|undefined|false|no|not found|trapped|dead end|not possible|failure|optional\.empty|inf|infinity|-1)\]?|(?:\w+\()?\[ *\]\)?|\{\}|\(\)`
const IS_NOTHING = new RegExp(
  String.raw`(?:^|\b(?:${ANSWER})["']?(?: is|\s*[:=]))\s*(?:${NOTHING})\s*(?:[.!]?\s*$|[,}](?!\s*-?\d))`,
  'i',
)

/** In words: `No path`, `The exit cannot be reached`. */
export function saysNoPath({ text }: Line): boolean {
  return text.length < MAX_STATEMENT && SAYS_NO_PATH.test(text)
}

/** As a value, alone or as the answer's: `null`, `[]`, `Distance: -1`. */
export function givesNothing({ text }: Line): boolean {
  return text.length < MAX_STATEMENT && IS_NOTHING.test(text)
}
