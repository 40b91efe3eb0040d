// What the commands that show a program in a room share.

import { Option } from 'commander'
import type { ProgramKind } from '../../common/protocol/program.ts'
import type { Program } from '../programs/process.ts'
import type { ShownProgram } from '../programs/room/shown-program.ts'
import { printable } from './terminal.ts'

export function nameOption(): Option {
  return new Option('--name <text>', 'what the room calls the program (default: its file)')
}

/** Keeps the program in the room for as long as `work` takes. */
export async function inRoom<Result>(
  link: string,
  program: Program,
  { kind, name: given }: { readonly kind: ProgramKind; readonly name?: string },
  work: (shown: ShownProgram) => Promise<Result>,
): Promise<Result> {
  // Loading the session takes longer than most other commands do in all.
  const { nameOf, ShownProgram } = await import('../programs/room/shown-program.ts')
  const name = given ?? nameOf(program)
  const onConnection = (isOnline: boolean): void =>
    console.error(isOnline ? 'Connected again.' : 'The connection is lost. Trying again…')
  const shown = await ShownProgram.join(link, { kind, name, onConnection })
  console.error(`"${printable(name)}" is in the room.`)
  try {
    return await work(shown)
  } finally {
    shown.close()
  }
}
