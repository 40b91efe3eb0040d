// The flags that every command with a user's program shares.

import { type Command, InvalidArgumentError, Option } from 'commander'
import { FORMAT_NAMES } from '../../common/formats/names.ts'
import { MazeError } from '../../common/maze/error.ts'

export const DEFAULT_TIMEOUT_SECONDS = 10
const MAX_TIMEOUT_SECONDS = 86_400

export function wholeNumber(
  least: number,
  most: number,
  expected = `from ${least} to ${most}`,
): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`Expected a whole number ${expected}.`)
  }
}

export function formatOption(description = 'the format that the program reads'): Option {
  return new Option('--to <format>', description).choices(FORMAT_NAMES)
}

export function timeoutOption(description = 'stop a run that takes longer'): Option {
  return new Option('--timeout <seconds>', description)
    .argParser((text) => {
      const seconds = Number(text)
      if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds
      throw new InvalidArgumentError(`Expected seconds, above 0 and up to ${MAX_TIMEOUT_SECONDS}.`)
    })
    .default(DEFAULT_TIMEOUT_SECONDS)
}

/** Parts a command's operands at `--`, which commander drops. `example` shows a whole use. */
export function splitAtProgram(
  { args }: Command,
  example: string,
): { operands: string[]; command: string[] } {
  const dashes = process.argv.indexOf('--')
  const command = dashes < 0 ? [] : process.argv.slice(dashes + 1)
  if (!command[0]) {
    const advice =
      process.platform === 'win32' ? "\nIn PowerShell, write '--' with its quotes." : ''
    throw new MazeError(`Give the program's command after --, as in: mazeroom ${example}${advice}`)
  }
  return { operands: args.slice(0, -command.length), command }
}
