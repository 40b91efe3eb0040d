// Reads what a program printed: a path in any form or the lack of one, and the cells that it visited.

import { type Line, quote, Source } from '../formats/input/source.ts'
import { MazeError } from '../maze/error.ts'
import type { Maze } from '../maze/maze.ts'
import { attempt } from '../outcome.ts'
import { readCells } from './cells.ts'
import { drawnPaths } from './drawn.ts'
import { findPassages, type Passage, Rank } from './passage.ts'
import { isWord } from './phrases.ts'
import { findPictures, mayListSteps, type Picture } from './picture.ts'
import { spellingsOf } from './spellings.ts'
import { isStep, type Token } from './tokens.ts'
import { NO_PATH, type Written } from './written.ts'

/** What a program printed, before any convention is applied. */
export interface Printout {
  /** The ways in which its path can be taken, the plainest first. */
  readonly spellings: readonly Written[]
  /** The same for the cells that it logged as visited. */
  readonly log: readonly Written[] | null
  readonly notes: readonly string[]
}

const MAX_PATH_BYTES = 20_000_000
/** A heading, put where lines are taken out, so that what is above and below stays apart. */
const GAP = 'Then follows:'
/** A longer line is a list, and no statement that there is no path. */
const MAX_STATEMENT = 300
const FORMS = 'Expected cells, such as (0,0) (1,0) or 0 1 5, or moves, such as RRD.'

/** A file with many escapes would count as binary, so each is read as a delete instead. */
const [ESCAPE, DELETE] = [0x1b, 0x7f]
/** A terminal's codes for colour and for moving its cursor. */
const ANSI_CODE = /\x7f(?:\[[0-?]*[ -/]*[@-~]|\(B)/g

/** Keys in a JSON object or a Python dictionary. */
const PATH_KEY = /["'](?:path|route|solution|moves|directions)["']\s*:\s*(?=[["'])/i
const LOG_KEY = /["'](?:visited|explored|expanded)\w*["']\s*:\s*(?=\[)/i

const WAY = '(?:path|route|solution|way)s?'
const NOT = "(?:not|cannot|\\w+n['’]t|unable to|failed to)"
const SAYS_NO_PATH = new RegExp(
  [
    String.raw`\bno[ _-]?(?:(?:such|valid|possible|feasible|shortest) )?(?:${WAY}|exit|escape)(?![a-z])`,
    String.raw`\b(?:${WAY}|goal|exit|end|target|destination)[ _](?:\w+ )?${NOT}[ _](?:be )?(?:found|exist|reach|possible)`,
    String.raw`\b${NOT} (?:be )?(?:reach|solv|escape|(?:find )?(?:an?|any|the) ${WAY}|find ${WAY})`,
    String.raw`\b(?:unreachable|unsolvable|impossible)\b(?! cells| nodes|\W{1,4}(?:\d|false))`,
  ].join('|'),
  'i',
)
/** A value that stands for no path, alone or as the answer's: `null`, `Distance: -1`. */
const NOTHING = new RegExp(
  String.raw`(?:^|\b(?:${WAY}|length|distance|cost|steps|result|found|solvable|reachable)["']?(?: is|\s*[:=]))\s*\[?(?:none|null|nil|undefined|false|no|not found|trapped|inf|infinity|-1)\]?\s*(?:[.!]?\s*$|[,}](?!\s*-?\d))`,
  'i',
)

/** Text that cannot be read throws a `MazeError`. */
export function readPrintout(maze: Maze, input: string | Uint8Array): Printout {
  const lines = linesOf(input)
  const keyed = valueAt(PATH_KEY, lines)
  const pictures = keyed ? [] : findPictures(maze, lines)
  const denial = lines.findLast(
    ({ text }) => text.length < MAX_STATEMENT && SAYS_NO_PATH.test(text),
  )
  const hasNothing = lines.some(({ text }) => text.length < MAX_STATEMENT && NOTHING.test(text))
  const listed = (keyed ?? withoutPictures(lines, pictures)).map((line) =>
    line === denial ? { ...line, text: GAP } : line,
  )
  const { paths, log: logged, stray } = findPassages(listed)
  const keyedLog = valueAt(LOG_KEY, lines)
  const log = readLog(keyedLog ? findPassages(keyedLog).paths[0] : logged)
  const printout = (spellings: Written[], ...notes: string[]): Printout => ({
    spellings,
    log,
    notes,
  })

  const [path, second] = paths
  const steps = path?.tokens.filter(isStep) ?? []
  const isWeak = steps.every(({ text }) => text === '-1') || path.rank === Rank.Doubtful
  // Cells without a label, and then "No path", are those that were searched in vain.
  const isDenied = !isWeak && path.label === '' && (denial?.line ?? 0) > steps[0].line
  if (isDenied || (isWeak && (denial || hasNothing))) return printout([NO_PATH])

  const drawn = pictures.map((one) => drawnPaths(maze, one)).findLast(({ length }) => length > 0)
  const isFigure = steps.length === 1 && steps[0].kind === 'number'
  const asList = picturesAsList(lines, pictures)
  if (drawn && (isWeak || isFigure)) return printout([...drawn, ...asList])
  if (!path && asList.length > 0) return printout(asList)
  if (!path && pictures.length > 0)
    throw new MazeError(`The maze is printed here, but no path is drawn in it. ${FORMS}`)
  if (!path && stray) throw notAStep(stray)
  // A single cell below a doubtful picture is more likely the end of one list.
  const isTail = steps.length <= 2 && steps.every(({ kind }) => kind === 'number')
  const spellings = isTail ? [...asList, ...spell(path)] : [...spell(path), ...asList]
  if (second?.rank !== path.rank) return printout(spellings)
  const [read, skipped] = [path, second].map(({ tokens }) => tokens[0].line)
  return printout(spellings, `The path was read from line ${read}, not from line ${skipped}.`)
}

/** What looks like a picture of the maze may be part of the path, so that is tried too. */
function picturesAsList(lines: readonly Line[], pictures: readonly Picture[]): Written[] {
  const isDoubtful = pictures.some(({ from, to }) =>
    lines.slice(from, to).some(({ text }) => mayListSteps(text)),
  )
  const outcome = isDoubtful && attempt(() => spell(findPassages(lines).paths[0]))
  return outcome && 'value' in outcome ? outcome.value : []
}

function spell(path: Passage | undefined): Written[] {
  if (!path) throw new MazeError(`There is no path here. ${FORMS}`)
  const word = path.tokens.find(isWord)
  if (word) throw notAStep(word)
  checkBrackets(path.tokens)
  return spellingsOf(path.tokens, path.label)
}

/** A log that cannot be read does not spoil the path. */
function readLog(log: Passage | undefined): Written[] | null {
  if (!log?.tokens.some((token) => 'value' in token)) return null
  const outcome = attempt(() => readCells(log.tokens, log.label))
  return 'value' in outcome ? outcome.value : null
}

function notAStep(word: Token): MazeError {
  return new MazeError(`${quote(word.text)} is not part of a path. ${FORMS}`, word)
}

function withoutPictures(lines: readonly Line[], pictures: readonly Picture[]): Line[] {
  const kept: (Line | undefined)[] = [...lines]
  for (const { from, to } of pictures) {
    kept.fill(undefined, from, to)
    kept[from] = { text: GAP, line: lines[from].line }
  }
  return kept.filter((line) => line !== undefined)
}

function linesOf(input: string | Uint8Array): Line[] {
  if (input.length > MAX_PATH_BYTES) {
    throw new MazeError(`The path is larger than the limit of ${MAX_PATH_BYTES / 1e6} MB.`)
  }
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input
  const source = new Source(bytes.map((byte) => (byte === ESCAPE ? DELETE : byte)))
  try {
    return Array.from(source.lines(), ({ text, line }) => ({
      text: text.replace(ANSI_CODE, ''),
      line,
    }))
  } catch (error) {
    // Its own message would speak of maze files.
    if (error instanceof MazeError)
      throw new MazeError('This is not text. Save the path as plain text.')
    throw error
  }
}

/** If the text is an object with that key, blanks all but its value, so that places stay true. */
function valueAt(key: RegExp, lines: readonly Line[]): Line[] | undefined {
  const whole = lines.map(({ text }) => text).join('\n')
  const found = key.exec(whole)
  if (!found) return undefined
  const from = found.index + found[0].length
  const kept =
    whole.slice(0, from).replace(/[^\n]/g, ' ') + whole.slice(from, endOfValue(whole, from))
  return kept.split('\n').map((text, at) => ({ text, line: lines[at].line }))
}

function endOfValue(text: string, from: number): number {
  if (text[from] !== '[') return text.indexOf(text[from], from + 1) + 1 || text.length
  for (let at = from, depth = 0; at < text.length; at++) {
    depth += Number(text[at] === '[') - Number(text[at] === ']')
    if (depth === 0) return at + 1
  }
  return text.length
}

function checkBrackets(tokens: readonly Token[]): void {
  const open: Token[] = []
  for (const token of tokens) {
    if (token.kind === 'open') open.push(token)
    if (token.kind === 'close' && !open.pop())
      throw new MazeError('This bracket closes nothing.', token)
  }
  const unclosed = open.pop()
  if (unclosed)
    throw new MazeError('This bracket is never closed. The path may be cut off.', unclosed)
}
