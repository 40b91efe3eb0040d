#!/usr/bin/env node
import { Command, CommanderError } from 'commander'
import { MazeError } from '../../common/maze/error.ts'
import { description, version } from '../../package.json'
import { EXIT } from './terminal.ts'

const program = new Command('mazeroom')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride()

const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  serve: async () => (await import('./serve.ts')).serveCommand(),
  solve: async () => (await import('./solve.ts')).solveCommand(),
  check: async () => (await import('./check.ts')).checkCommand(),
  test: async () => (await import('./test.ts')).testCommand(),
  grade: async () => (await import('./grade.ts')).gradeCommand(),
  testset: async () => (await import('./testset.ts')).testsetCommand(),
  watch: async () => (await import('./watch.ts')).watchCommand(),
  mouse: async () => (await import('./mouse.ts')).mouseCommand(),
  convert: async () => (await import('./convert.ts')).convertCommand(),
  generate: async () => (await import('./generate.ts')).generateCommand(),
  book: async () => (await import('./book.ts')).bookCommand(),
  backup: async () => (await import('./backup.ts')).backupCommand(),
  restore: async () => (await import('./backup.ts')).restoreCommand(),
}
const word = process.argv[2] ?? '-'
// Loading the others would take longer than most commands do.
const needed = Object.hasOwn(COMMANDS, word) ? [COMMANDS[word]] : Object.values(COMMANDS)
const commands = await Promise.all(needed.map((load) => load()))
// After a word that is no command, "too many arguments for serve" would only confuse.
const namesNoCommand = word.startsWith('-')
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
