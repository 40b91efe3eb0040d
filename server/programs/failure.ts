// Says why a run gave no answer.

import { stripVTControlCharacters } from 'node:util'
import { counted } from '../../common/words.ts'
import type { Program } from './process.ts'
import { MAX_OUTPUT_BYTES, type Run } from './run.ts'

export interface RunFailure {
  readonly verdict: 'crashed' | 'timed-out'
  readonly cause: Run['ending']['kind']
  readonly message: string
}

const MAX_QUOTED_LENGTH = 200
/** As Java, Python, Node, Rust and compilers name what went wrong. */
const NAMES_ERROR = /(?:Exception|Error)\b(?::|$)|\berror:|panicked/

/** Null if the program ended normally. */
export function failureOf(
  { command }: Program,
  { ending, errors }: Pick<Run, 'ending' | 'errors'>,
): RunFailure | null {
  const crashed = (message: string): RunFailure => ({
    verdict: 'crashed',
    cause: ending.kind,
    message,
  })
  switch (ending.kind) {
    case 'exit':
      if (ending.status === 0) return null
      return crashed(`Crashed with exit status ${ending.status}${quoteError(errors)}`)
    case 'signal':
      return crashed(`Crashed with the signal ${ending.signal}${quoteError(errors)}`)
    case 'missing':
      return crashed(`Could not start "${command[0]}": ${whyNotStarted(command, ending.code)}.`)
    case 'flood':
      return crashed(`Stopped for printing more than ${MAX_OUTPUT_BYTES / 1e6} MB.`)
    case 'timeout':
      return {
        verdict: 'timed-out',
        cause: 'timeout',
        message: `Timed out: it was still running after ${counted(ending.seconds, 'second')}.`,
      }
  }
}

function whyNotStarted([file, ...words]: readonly string[], code: string): string {
  if (code === 'ENOENT' && words.length === 0 && file.includes(' '))
    return 'there is no such command. Do not put quotes around all its words'
  if (/\.(bat|cmd)$/i.test(file)) return 'a batch file needs a shell. Put cmd /c before it'
  if (code === 'ENOENT' || code === 'ENOTDIR') return 'there is no such command'
  return code === 'EACCES' ? 'it is not a file that you may run' : `the system answered ${code}`
}

/** Ends a sentence, with the line that best names the error if there is one. */
export function quoteError(errors: string): string {
  const lines = stripVTControlCharacters(errors)
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '')
  const line = lines.findLast((one) => NAMES_ERROR.test(one)) ?? lines.at(-1)
  return line ? `: ${line.slice(0, MAX_QUOTED_LENGTH)}` : '.'
}
