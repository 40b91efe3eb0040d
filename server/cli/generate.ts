import { extname } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { FORMAT_NAMES, FORMAT_TYPES, type FormatName } from '../../common/formats/names.ts'
import { writeMaze } from '../../common/formats/write.ts'
import { generateMaze } from '../../common/generate/generate.ts'
import {
  DEFAULT_GENERATOR,
  GENERATOR_NAMES,
  type GeneratorName,
  randomSeed,
} from '../../common/generate/names.ts'
import { withTeleporter } from '../../common/generate/teleporter.ts'
import type { Size } from '../../common/maze/geometry.ts'
import { MAZE_KINDS, type MazeKind } from '../../common/maze/maze.ts'
import { writeBytes } from './files.ts'
import { warn } from './terminal.ts'

interface GenerateFlags {
  readonly algorithm: GeneratorName
  readonly size: Size
  readonly seed?: number
  readonly kind?: MazeKind
  readonly loops: number
  readonly teleporter?: boolean
  readonly to?: FormatName
}

const DEFAULT_SIZE = '21x21'

export function generateCommand(): Command {
  return new Command('generate')
    .description('make a maze that has a route; the same seed gives the same maze')
    .argument('<out>', 'the file to write, or - for standard output')
    .addOption(
      new Option('--algorithm <name>', 'how to make it')
        .choices(GENERATOR_NAMES)
        .default(DEFAULT_GENERATOR),
    )
    .addOption(
      new Option('--size <WxH>', 'width and height in cells')
        .argParser(parseSize)
        .default(parseSize(DEFAULT_SIZE), DEFAULT_SIZE),
    )
    .option('--seed <n>', 'a whole number (default: a random one, which is printed)', parseNumber)
    .addOption(
      new Option(
        '--kind <kind>',
        'the kind of wall (default: block; thin with --to walls)',
      ).choices(MAZE_KINDS),
    )
    .option(
      '--loops <share>',
      'the share of dead ends to open, from 0 to 1, or as 20%',
      parseShare,
      0,
    )
    .option('--teleporter', 'add a teleporter that shortens the route')
    .addOption(new Option('--to <format>', 'the format (default: json)').choices(FORMAT_NAMES))
    .action(generate)
}

async function generate(path: string, flags: GenerateFlags): Promise<void> {
  const { algorithm, size, loops, to, seed = randomSeed() } = flags
  const kind = flags.kind ?? (to === 'walls' ? 'thin' : 'block')
  const walled = generateMaze({ algorithm, kind, ...size, seed, loops })
  const maze = flags.teleporter ? withTeleporter(walled, seed, 'shortcut') : walled
  const { bytes, losses } = writeMaze(maze, to ?? 'json')
  await writeBytes(path, bytes)
  warn(losses)
  if (!to) warnOfMisleadingName(path)
  if (flags.seed === undefined) console.error(`Add --seed ${seed} to get this maze again.`)
}

function parseShare(text: string): number {
  return text.endsWith('%') ? parseNumber(text.slice(0, -1)) / 100 : parseNumber(text)
}

function warnOfMisleadingName(path: string): void {
  const extension = extname(path).slice(1).toLowerCase()
  const implied = FORMAT_NAMES.find((name) => FORMAT_TYPES[name].extension === extension)
  if (implied && implied !== 'json')
    warn([`${path} holds json. For ${implied}, add --to ${implied}.`])
}

export function parseSize(text: string): Size {
  const match = /^(\d+)(?:[x×](\d+))?$/i.exec(text.trim())
  if (!match) throw new InvalidArgumentError('Expected a width and a height, such as 31x21.')
  return { width: Number(match[1]), height: Number(match[2] ?? match[1]) }
}

function parseNumber(text: string): number {
  if (!/^-?\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Expected a number.')
  return Number(text)
}
