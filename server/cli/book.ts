import { Command, InvalidArgumentError, Option } from 'commander'
import { writeBook } from '../../common/book/book.ts'
import {
  type BookOptions,
  DEFAULT_BOOK_MAZES,
  DEFAULT_BOOK_TITLE,
  LEVELS,
  LINE_NAMES,
} from '../../common/book/options.ts'
import { PAPER_NAMES } from '../../common/export/names.ts'
import { randomSeed } from '../../common/generate/names.ts'
import { namedShape, SHAPE_NAMES, type ShapeName } from '../../common/generate/shape/named.ts'
import { GRID_NAMES, type GridName } from '../../common/maze/grid/list.ts'
import { createCanvas } from '../text-canvas.ts'
import { parseTitle } from './convert.ts'
import { writeBytes } from './files.ts'
import { parseNumber } from './generate.ts'
import { showProgress } from './progress.ts'
import { namesFrom, repeated, type ShapeFlags, shapesOf } from './shape-flags.ts'
import { warn } from './terminal.ts'

interface BookFlags
  extends Pick<BookOptions, 'count' | 'title' | 'levels' | 'line' | 'paper'>,
    Omit<ShapeFlags, 'shape'> {
  readonly seed?: number
  readonly grid?: readonly GridName[]
  readonly shape?: readonly (ShapeName | 'none')[]
  readonly allShapes?: boolean
}

export function bookCommand(): Command {
  return new Command('book')
    .description('make a PDF of mazes in rising difficulty, with their answers')
    .argument('<out>', 'the file to write, or - for standard output')
    .option('--count <n>', 'how many mazes', parseNumber, DEFAULT_BOOK_MAZES)
    .option('--seed <n>', 'a whole number (default: a random one, which is printed)', parseNumber)
    .option('--title <text>', 'on the cover and on every page', parseTitle, DEFAULT_BOOK_TITLE)
    .addOption(
      new Option('--levels <from-to>', `from 1, very easy, to ${LEVELS.length}, very hard`)
        .argParser(parseLevels)
        .default([1, LEVELS.length], `1-${LEVELS.length}`),
    )
    .option('--grid <names>', `some of ${GRID_NAMES} (default: all)`, namesFrom(GRID_NAMES))
    .option(
      '--shape <names>',
      `none, or some of ${SHAPE_NAMES} (default: all, unless --mask or --word is given)`,
      namesFrom([...SHAPE_NAMES, 'none']),
    )
    .option('--mask <file>', 'a picture of a shape; repeat it for several', repeated)
    .option('--word <text>', 'a word as a shape; repeat it for several', repeated)
    .option('--all-shapes', 'give every maze a shape, and not only every third')
    .addOption(new Option('--line <width>', 'of the walls').choices(LINE_NAMES).default('medium'))
    .addOption(new Option('--paper <size>', 'of the pages').choices(PAPER_NAMES).default('a4'))
    .action(book)
}

async function book(path: string, flags: BookFlags): Promise<void> {
  const { grid = GRID_NAMES, seed = randomSeed(), mask, word, allShapes } = flags
  const named = flags.shape ?? (mask || word ? [] : SHAPE_NAMES)
  const shapes = named.filter((name) => name !== 'none').map(namedShape)
  const ownShapes = await shapesOf({ mask, word })
  const { bytes, losses } = writeBook(
    { ...flags, seed, grids: grid, shapes, ownShapes, isAllShapes: allShapes },
    {
      createCanvas,
      onProgress: (share) => showProgress(`Making mazes ${Math.floor(share * 100)}%`),
    },
  )
  showProgress('')
  await writeBytes(path, bytes)
  warn(losses)
  if (flags.seed === undefined) console.error(`Add --seed ${seed} to get this book again.`)
}

function parseLevels(text: string): BookOptions['levels'] {
  const match = /^(\d+)(?:[-–](\d+))?$/.exec(text.trim())
  if (!match) throw new InvalidArgumentError('Expected one level or two, such as 3 or 2-4.')
  return [Number(match[1]), Number(match[2] ?? match[1])]
}
