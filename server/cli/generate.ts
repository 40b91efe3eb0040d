import { extname } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { exportMaze } from '../../common/export/export.ts'
import { EXPORT_TYPES } from '../../common/export/names.ts'
import { FORMAT_NAMES, type FormatName } from '../../common/formats/names.ts'
import { writeMaze } from '../../common/formats/write.ts'
import { generateMaze } from '../../common/generate/generate.ts'
import {
  DEFAULT_GENERATOR,
  GENERATOR_NAMES,
  type GeneratorName,
  randomSeed,
  usualKind,
} from '../../common/generate/names.ts'
import { SHAPE_NAMES } from '../../common/generate/shape/named.ts'
import { frameSuiting } from '../../common/generate/shape/silhouette.ts'
import { withTeleporter } from '../../common/generate/teleporter.ts'
import { MazeError } from '../../common/maze/error.ts'
import type { Size } from '../../common/maze/geometry.ts'
import { GRID_NAMES, type GridName } from '../../common/maze/grid/list.ts'
import { MAZE_KINDS, type MazeKind, type MoveCount } from '../../common/maze/maze.ts'
import { isPlain } from '../../common/maze/moves.ts'
import { createCanvas } from '../text-canvas.ts'
import { writeBytes } from './files.ts'
import { movesOption } from './input.ts'
import { namesFrom, repeated, type ShapeFlags, shapesOf } from './shape-flags.ts'
import { warn } from './terminal.ts'

interface GenerateFlags extends ShapeFlags {
  readonly algorithm: GeneratorName
  readonly size?: Size
  readonly grid: GridName
  readonly moves?: MoveCount
  readonly seed?: number
  readonly kind?: MazeKind
  readonly loops: number
  readonly teleporter?: boolean
  readonly to?: FormatName | (typeof PICTURES)[number]
}

const DEFAULT_SIDE = 21
const DEFAULT_RINGS = 10
const PICTURES = ['svg', 'pdf', 'worksheet'] as const

export function generateCommand(): Command {
  return new Command('generate')
    .description('make a maze that has a route; the same seed gives the same maze')
    .argument('<out>', 'the file to write, or - for standard output')
    .addOption(
      new Option('--algorithm <name>', 'how to make it')
        .choices(GENERATOR_NAMES)
        .default(DEFAULT_GENERATOR),
    )
    .option(
      '--size <WxH>',
      `width and height in cells, or the rings of a round maze (default: ${DEFAULT_SIDE}x${DEFAULT_SIDE}, ${DEFAULT_RINGS} rings, or to suit the shape)`,
      parseSize,
    )
    .addOption(
      new Option('--grid <grid>', 'the kind of cell').choices(GRID_NAMES).default('square'),
    )
    .option('--mask <file>', 'take the shape from a picture', repeated)
    .option('--word <text>', 'take the shape of a word', repeated)
    .option('--shape <name>', `take the shape of one of ${SHAPE_NAMES}`, namesFrom(SHAPE_NAMES))
    .addOption(movesOption('4 by default'))
    .option('--seed <n>', 'a whole number (default: a random one, which is printed)', parseNumber)
    .addOption(
      new Option(
        '--kind <kind>',
        'the kind of wall (default: block; thin with --to walls, a shape or another grid)',
      ).choices(MAZE_KINDS),
    )
    .option(
      '--loops <share>',
      'the share of dead ends to open, from 0 to 1, or as 20%',
      parseShare,
      0,
    )
    .option('--teleporter', 'add a teleporter that shortens the route')
    .addOption(
      new Option('--to <format>', 'the format (default: json)').choices([
        ...FORMAT_NAMES,
        ...PICTURES,
      ]),
    )
    .action(generate)
}

async function generate(path: string, flags: GenerateFlags): Promise<void> {
  const { algorithm, grid, moves, loops, to = 'json', seed = randomSeed() } = flags
  const [shape, another] = await shapesOf(flags)
  if (another) throw new MazeError('A maze has one shape. Give one of --mask, --word and --shape.')
  const kind = flags.kind ?? (to === 'walls' ? 'thin' : usualKind(grid, algorithm, Boolean(shape)))
  const side = grid === 'round' ? DEFAULT_RINGS : DEFAULT_SIDE
  const { width, height } =
    flags.size ?? (shape ? frameSuiting(shape, { grid, kind }) : { width: side, height: side })
  const walled = generateMaze({ algorithm, kind, grid, width, height, shape, moves, seed, loops })
  const maze = flags.teleporter ? withTeleporter(walled, seed, 'shortcut') : walled
  // A plain maze's PNG stays the bare one that programs read.
  const { bytes, losses } =
    to === 'png' && isPlain(maze) ? writeMaze(maze, to) : exportMaze(maze, to, { createCanvas })
  await writeBytes(path, bytes)
  warn(losses)
  if (!flags.to) warnOfMisleadingName(path)
  if (flags.seed === undefined) console.error(`Add --seed ${seed} to get this maze again.`)
}

function parseShare(text: string): number {
  return text.endsWith('%') ? parseNumber(text.slice(0, -1)) / 100 : parseNumber(text)
}

function warnOfMisleadingName(path: string): void {
  const extension = extname(path).slice(1).toLowerCase()
  const implied = [...FORMAT_NAMES, ...PICTURES].find(
    (name) => EXPORT_TYPES[name].extension === extension,
  )
  if (implied && implied !== 'json')
    warn([`${path} holds json. For ${implied}, add --to ${implied}.`])
}

export function parseSize(text: string): Size {
  const match = /^(\d+)(?:[x×](\d+))?$/i.exec(text.trim())
  if (!match) throw new InvalidArgumentError('Expected a width and a height, such as 31x21.')
  return { width: Number(match[1]), height: Number(match[2] ?? match[1]) }
}

export function parseNumber(text: string): number {
  if (!/^-?\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Expected a number.')
  return Number(text)
}
