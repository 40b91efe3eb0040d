import { resolve } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import type { RequestHandler } from 'express'
import { MazeError } from '../../common/maze/error.ts'
import type { Addresses } from '../http/addresses.ts'
import { type LimitFlags, limitOptions, limitsFrom } from './limit-flags.ts'

interface ServeFlags extends LimitFlags {
  readonly port: number
  readonly host?: string
  readonly data: string
}

/** `pages` stands in for the built page during development. */
export function serveCommand(pages?: RequestHandler): Command {
  const command = new Command('serve')
    .description('serve rooms to browsers (the default command)')
    .addOption(
      new Option('--port <number>', 'the port to listen on; 0 picks a free one')
        .env('PORT')
        .default(3000)
        .argParser(parsePort),
    )
    .addOption(new Option('--host <address>', 'listen on this address alone').env('HOST'))
    .addOption(
      new Option('--data <dir>', 'the folder for the rooms')
        .env('DATA_DIR')
        .default('mazeroom-data'),
    )
  for (const option of limitOptions()) command.addOption(option)
  return command.action((flags: ServeFlags) => serve(flags, pages))
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.')
}

async function serve(flags: ServeFlags, pages?: RequestHandler): Promise<void> {
  const { port, host, data } = flags
  // Loaded here, so that the other commands start quickly.
  const [{ pino }, { startServer }, { SqliteStore }] = await Promise.all([
    import('pino'),
    import('../server.ts'),
    import('../storage/sqlite-store.ts'),
  ])
  const folder = resolve(data)
  const store = await explained(`Cannot keep rooms in ${folder}`, () => new SqliteStore(folder))
  const server = await explained(`Cannot listen on port ${port}`, () =>
    startServer({ port, host, store, pages, limits: limitsFrom(flags), log: pino(process.stderr) }),
  )
  const stop = (): Promise<void> => server.close().then(() => process.exit())
  process.once('SIGINT', stop).once('SIGTERM', stop)
  process.stdout.write(banner(server.addresses, folder))
}

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'another program uses it. Choose another with --port',
  EADDRNOTAVAIL: 'the address given as --host is not one of this machine',
  ENOTFOUND: 'the name given as --host is unknown',
  EAI_AGAIN: 'the name given as --host cannot be looked up',
  EACCES: 'permission is denied',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'a part of that path is a file, not a folder',
}

async function explained<T>(failure: string, start: () => T | Promise<T>): Promise<T> {
  try {
    return await start()
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new MazeError(`${failure}: ${CAUSES[code] ?? message}.`)
  }
}

function banner({ local, lan }: Addresses, folder: string): string {
  const network = lan.length > 0 ? lan : ['none: only this machine can join']
  return [
    'Mazeroom is running.',
    `  Local:    ${local}`,
    ...network.map((origin) => `  Network:  ${origin}`),
    `  Rooms:    ${folder}\n`,
  ].join('\n')
}
