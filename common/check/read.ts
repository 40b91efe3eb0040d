// Reads what a program printed: a path in any form or the lack of one, and the cells that it visited.
//
// 1. Pictures of the maze and a statement that there is no path are taken out of the lines.
// 2. Each other line is parted into a label, steps and remarks.
// 3. Lines of steps are joined into lists, and their labels tell the path from the log.
// 4. The answer is the path's list, or else "No path", or else a drawing, or else a doubtful list.
// 5. That answer is spelt in each way that it allows, for the maze to choose from in readings.ts.
//
// The maze never chooses between lists: a log or a lucky fragment could then excuse a wrong path.

import type { Line } from '../formats/input/source.ts'
import { MazeError } from '../maze/error.ts'
import type { Maze } from '../maze/maze.ts'
import { attempt } from '../outcome.ts'
import { readCells } from './cells.ts'
import { drawnPaths } from './drawn.ts'
import { FORMS, notAStep, spellingsOf } from './spellings.ts'
import { linesOf, valueAt } from './text/lines.ts'
import { Claim, findLists, type List, type Lists } from './text/lists.ts'
import { givesNothing, saysNoPath } from './text/no-path.ts'
import { type Phrase, phrasesOf } from './text/phrases.ts'
import { findPictures, mayListSteps, type Picture } from './text/picture.ts'
import { NO_PATH, type Written } from './written.ts'

/** What a program printed, before any convention is applied. */
export interface Printout {
  /** The ways in which its path can be taken, the plainest first. */
  readonly spellings: readonly Written[]
  /** The same for the cells that it logged as visited. */
  readonly log: readonly Written[] | null
  readonly notes: readonly string[]
}

/** A heading, put where lines are taken out, so that what is above and below stays apart. */
const GAP = 'Then follows:'

/** Keys in a JSON object or a Python dictionary. */
const PATH_KEY = /["'](?:path|route|solution|moves|directions)["']\s*:\s*(?=[["'])/i
const LOG_KEY = /["'](?:visited|explored|expanded)\w*["']\s*:\s*(?=\[)/i

/** Text that cannot be read throws a `MazeError`. */
export function readPrintout(maze: Maze, input: string | Uint8Array): Printout {
  const lines = withoutSize(maze, linesOf(input))
  const keyed = valueAt(PATH_KEY, lines)
  const pictures = keyed ? [] : findPictures(maze, lines)
  const denial = lines.findLast(saysNoPath)
  const rest = keyed ?? withoutPictures(lines, pictures)
  const phrases = phrasesOf(rest.map((line) => (line === denial ? { ...line, text: GAP } : line)))
  const { paths, log: logged } = findLists(phrases)
  const keyedLog = valueAt(LOG_KEY, lines)
  const log = readLog(keyedLog ? findLists(phrasesOf(keyedLog)).paths[0] : logged)
  const printout = (spellings: Written[], notes: string[] = []): Printout => ({
    spellings,
    log,
    notes,
  })

  const [path] = paths
  const asList = picturesAsList(lines, pictures)
  // Cells that are not called the path, and then "No path", are those that were searched in vain.
  const isDenied = denial && path?.claim < Claim.Labelled && path.phrases[0].line < denial.line
  if (path && path.claim > Claim.Doubtful && !isDenied)
    return printout([...spellingsOf(path), ...asList], noteOnChoice(paths, denial))
  if (denial || lines.some(givesNothing)) return printout([NO_PATH])
  const drawn = pictures.map((one) => drawnPaths(maze, one)).findLast(({ length }) => length > 0)
  if (drawn || asList.length > 0) return printout([...(drawn ?? []), ...asList])
  if (path) return printout(spellingsOf(path), noteOnChoice(paths))
  throw whyNoPath(phrases, pictures)
}

/** What looks like a picture of the maze may be part of the path, so that is tried too. */
function picturesAsList(lines: readonly Line[], pictures: readonly Picture[]): Written[] {
  const certain = pictures.filter(
    ({ from, to }) => !lines.slice(from, to).some(({ text }) => mayListSteps(text)),
  )
  if (certain.length === pictures.length) return []
  const [path] = findLists(phrasesOf(withoutPictures(lines, certain))).paths
  const outcome = path && attempt(() => spellingsOf(path))
  return outcome && 'value' in outcome ? outcome.value : []
}

/** A log that cannot be read does not spoil the path. */
function readLog(log: List | undefined): Written[] | null {
  if (!log?.tokens.some((token) => 'value' in token)) return null
  const outcome = attempt(() => readCells(log.tokens, log.label))
  return 'value' in outcome ? outcome.value : null
}

/** Many programs begin with the maze's size. Above lines of two numbers it may be a cell instead. */
function withoutSize({ width, height }: Maze, lines: readonly Line[]): readonly Line[] {
  const [first, second] = lines.slice(0, 2).map(({ text }) => /^\s*(\d+)[ ,]+(\d+)\s*$/.exec(text))
  const isSize = [`${width},${height}`, `${height},${width}`].includes(`${first?.slice(1)}`)
  return isSize && second === null && /[[(a-z]/i.test(lines[1].text) ? lines.slice(1) : lines
}

function withoutPictures(lines: readonly Line[], pictures: readonly Picture[]): Line[] {
  const kept: (Line | undefined)[] = [...lines]
  for (const { from, to } of pictures) {
    kept.fill(undefined, from, to)
    kept[from] = { text: GAP, line: lines[from].line }
  }
  return kept.filter((line) => line !== undefined)
}

function noteOnChoice([path, second]: Lists['paths'], denial?: Line): string[] {
  if (denial && denial.line > path.phrases[0].line)
    return [`Line ${denial.line} says that there is no path, but the path before it was judged.`]
  if (second?.claim !== path.claim) return []
  const [read, skipped] = [path, second].map(({ phrases }) => phrases[0].line)
  return [`The path was read from line ${read}, not from line ${skipped}.`]
}

function whyNoPath(phrases: readonly Phrase[], pictures: readonly Picture[]): MazeError {
  if (pictures.length > 0)
    return new MazeError(`The maze is printed here, but no path is drawn in it. ${FORMS}`)
  const word = phrases.find(({ words }) => words.length > 0)?.words[0]
  return word ? notAStep(word) : new MazeError(`There is no path here. ${FORMS}`)
}
