import { Command, InvalidArgumentError, Option } from 'commander'
import type { RequestHandler } from 'express'
import type { Addresses } from '../http/addresses.ts'
import type { FrontOptions } from '../http/reverse-proxy.ts'
import { explained } from './causes.ts'
import { frontOptions } from './front-flags.ts'
import { type LimitFlags, limitOptions, limitsFrom, parseLimit } from './limit-flags.ts'
import { openLog, openStore, placeOf, type StoreFlags, storeOptions } from './store-flags.ts'

interface ServeFlags extends StoreFlags, FrontOptions, LimitFlags {
  readonly port: number
  readonly host?: string
  readonly metricsToken?: string
  readonly expireDays?: number
}

/** Edits that are not saved by then stay in their browsers, and go to the next server. */
const STOP_DEADLINE_MS = 25_000

const LISTEN_CAUSES = {
  EADDRINUSE: 'another program uses it. Choose another with --port',
  EADDRNOTAVAIL: 'the address given as --host is not one of this machine',
  ENOTFOUND: 'the name given as --host is unknown',
  EAI_AGAIN: 'the name given as --host cannot be looked up',
  EACCES: 'permission is denied',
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
  const options = [
    ...storeOptions(),
    ...frontOptions(),
    new Option('--metrics-token <token>', 'show /metrics only to the bearer of this')
      .env('METRICS_TOKEN')
      .argParser(parseToken),
    new Option('--expire-days <number>', 'delete rooms that nobody has opened for so long')
      .env('EXPIRE_DAYS')
      .argParser(parseLimit),
    ...limitOptions(),
  ]
  for (const option of options) command.addOption(option)
  return command.action((flags: ServeFlags) => serve(flags, pages))
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.')
}

/** An empty variable must not leave the metrics open unnoticed. */
function parseToken(text: string): string {
  if (/^[!-~]+$/.test(text)) return text
  throw new InvalidArgumentError('A token is ASCII, without spaces, and not empty.')
}

async function serve(flags: ServeFlags, pages?: RequestHandler): Promise<void> {
  // Loaded here, so that the other commands start quickly.
  const [{ startServer }, log] = await Promise.all([import('../server.ts'), openLog()])
  const store = await openStore(flags, 'migrate', log)
  const server = await explained(`Cannot listen on port ${flags.port}`, LISTEN_CAUSES, () =>
    startServer({ ...flags, store, log, pages, limits: limitsFrom(flags) }),
  ).catch(async (error) => {
    await store.close()
    throw error
  })
  const stop = (): void => {
    // A second signal ends the process at once.
    process.off('SIGINT', stop).off('SIGTERM', stop)
    setTimeout(() => {
      log.error('The storage did not answer in time, so the server stops without it')
      process.exit(1)
    }, STOP_DEADLINE_MS)
    void server.close().then(() => process.exit())
  }
  process.on('SIGINT', stop).on('SIGTERM', stop)
  process.stdout.write(banner(server.addresses, flags))
}

function banner({ local, lan }: Addresses, flags: ServeFlags): string {
  const network = lan.length > 0 ? lan : ['none: only this machine can join']
  return [
    'Mazeroom is running.',
    `  Local:    ${local}`,
    ...(flags.publicUrl
      ? [`  Public:   ${flags.publicUrl}`]
      : network.map((origin) => `  Network:  ${origin}`)),
    `  Rooms:    ${placeOf(flags)}\n`,
  ].join('\n')
}
