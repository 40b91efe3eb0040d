import { Command } from 'commander'
import type { FormatName } from '../../common/formats/names.ts'
import { MazeError } from '../../common/maze/error.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { isPlain } from '../../common/maze/moves.ts'
import type { Report } from '../../common/protocol/program.ts'
import { inRoom, nameOption } from './in-room.ts'
import { formatOption, splitAtProgram, timeoutOption } from './program-flags.ts'
import { printable } from './terminal.ts'

interface WatchFlags {
  readonly to?: FormatName
  readonly timeout: number
  readonly name?: string
}

const EXAMPLE = 'watch LINK -- python bfs.py "{maze}"'
/** Enough for the end of a stack trace. */
const SHOWN_ERROR_LINES = 12

export function watchCommand(): Command {
  const command = new Command('watch')
    .description("run a solver on a room's maze after each edit, and show its path to everyone")
    .usage('[options] <link> -- <command...>')
    .argument('<link>', "any of the room's links")
    .argument('[command...]', "after --; {maze} is the maze's file, which is otherwise its input")
    .addOption(
      formatOption(
        'the format that it reads (default: tiles; walls for thin walls; json for another grid, a shape or 8 moves)',
      ),
    )
    .addOption(timeoutOption())
    .addOption(nameOption())
  return command.action(() => watch(command))
}

async function watch(given: Command): Promise<void> {
  const { to, timeout, name } = given.opts<WatchFlags>()
  const { operands, command } = splitAtProgram(given, EXAMPLE)
  if (operands.length !== 1)
    throw new MazeError(`Give one link before --, as in: mazeroom ${EXAMPLE}`)
  const { Watch } = await import('../programs/room/watch.ts')
  await inRoom(operands[0], { command }, { kind: 'solver', name }, (shown) => {
    const format = to ?? usualFormat(shown.maze.peek())
    console.error(`It is given each new maze as ${format}. Ctrl+C stops watching.`)
    const options = { format, timeoutSeconds: timeout, onReport: reportPrinter() }
    return new Watch(shown, { command }, options).run()
  })
}

function usualFormat(maze: Maze): FormatName {
  if (!isPlain(maze)) return 'json'
  return maze.kind === 'thin' ? 'walls' : 'tiles'
}

/** Most edits change nothing for the program, so a result is not printed twice in a row. */
function reportPrinter(): (report: Report, errors: string) => void {
  let last = ''
  return ({ verdict, message, notes, caution }, errors) => {
    const trace =
      verdict === 'crashed' ? errors.trimEnd().split('\n').slice(-SHOWN_ERROR_LINES) : []
    const lines = [message, caution, ...notes, ...trace.map((line) => line && `| ${line}`)]
    const text = lines.flatMap((line) => (line ? printable(line) : [])).join('\n  ')
    if (text !== last) process.stdout.write(`${text}\n`)
    last = text
  }
}
