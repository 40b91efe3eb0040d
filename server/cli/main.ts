#!/usr/bin/env node
import { Command, CommanderError } from 'commander'
import { MazeError } from '../../common/maze/error.ts'
import { description, version } from '../../package.json'
import { backupCommand, restoreCommand } from './backup.ts'
import { checkCommand } from './check.ts'
import { convertCommand } from './convert.ts'
import { generateCommand } from './generate.ts'
import { mouseCommand } from './mouse.ts'
import { serveCommand } from './serve.ts'
import { solveCommand } from './solve.ts'
import { EXIT } from './terminal.ts'
import { watchCommand } from './watch.ts'

const program = new Command('mazeroom')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride()

const commands = [
  serveCommand(),
  solveCommand(),
  checkCommand(),
  watchCommand(),
  mouseCommand(),
  convertCommand(),
  generateCommand(),
  backupCommand(),
  restoreCommand(),
]
// After a word that is no command, "too many arguments for serve" would only confuse.
const namesNoCommand = (process.argv[2] ?? '-').startsWith('-')
for (const command of commands) {
  program.addCommand(command.copyInheritedSettings(program), {
    isDefault: namesNoCommand && command.name() === 'serve',
  })
}

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return
  console.error(`error: Cannot write the output: ${error.message}`)
  process.exitCode = EXIT.badInput
})

// Setting `exitCode` lets the output drain, which `process.exit` would cut short.
try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof MazeError) console.error(`error: ${error.message}`)
  else if (!(error instanceof CommanderError)) throw error
  const askedForHelp = error instanceof CommanderError && error.exitCode === 0
  process.exitCode = askedForHelp ? EXIT.yes : EXIT.badInput
}
