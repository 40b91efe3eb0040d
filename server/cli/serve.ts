import { Command, InvalidArgumentError, Option } from 'commander'
import type { RequestHandler } from 'express'
import proxyAddress from 'proxy-addr'
import { DEFAULT_LIMITS, type Limits, MB } from '../../common/protocol/limits.ts'
import type { Addresses } from '../http/addresses.ts'
import type { ProxyOptions } from '../http/reverse-proxy.ts'
import { explained } from './causes.ts'
import { openLog, openStore, placeOf, type StoreFlags, storeOptions } from './store-flags.ts'

interface ServeFlags extends StoreFlags, ProxyOptions {
  readonly port: number
  readonly host?: string
  readonly metricsToken?: string
  readonly expireDays?: number
  readonly maxStorage: number
  readonly maxRoomStorage: number
  readonly maxPeople: number
  readonly maxConnections: number
  readonly maxNewRooms: number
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
  const { storageBytes, roomBytes, people, connectionsAnAddress, roomsAnHour } = DEFAULT_LIMITS
  const options = [
    option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort).default(3000),
    option('--host <address>', 'listen on this address alone'),
    ...storeOptions(),
    option(
      '--public-url <url>',
      'the address that people use, such as https://maze.example.org',
      parsePublicUrl,
    ),
    option(
      '--trust-proxy <list>',
      'the addresses or subnets of your proxies, with commas between',
      parseProxies,
    ),
    option('--metrics-token <token>', 'show /metrics only to the bearer of this', parseToken),
    limit('expire-days', 'delete rooms that nobody has opened for so long'),
    limit('max-storage', 'megabytes for all rooms together', storageBytes / MB),
    limit('max-room-storage', 'megabytes for one room and its history', roomBytes / MB),
    limit('max-people', 'people in one room', people),
    limit('max-connections', 'open connections from one address', connectionsAnAddress),
    limit('max-new-rooms', 'rooms that one address may create in an hour', roomsAnHour),
  ]
  const command = new Command('serve').description('serve rooms to browsers (the default command)')
  for (const one of options) command.addOption(one)
  return command.action((flags: ServeFlags) => serve(flags, pages))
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

function limitsFrom(flags: ServeFlags): Partial<Limits> {
  return {
    storageBytes: flags.maxStorage * MB,
    roomBytes: flags.maxRoomStorage * MB,
    people: flags.maxPeople,
    connectionsAnAddress: flags.maxConnections,
    roomsAnHour: flags.maxNewRooms,
  }
}

/** A flag that a variable can set too: `--public-url` is `PUBLIC_URL`. */
function option(flags: string, help: string, parse: (text: string) => unknown = String): Option {
  const made = new Option(flags, help).argParser(parse)
  return made.env(made.name().toUpperCase().replaceAll('-', '_'))
}

function limit(name: string, help: string, fallback?: number): Option {
  return option(`--${name} <number>`, help, parseLimit).default(fallback)
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.')
}

function parsePublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin
  throw new InvalidArgumentError(
    'Give http:// or https:// and a host, without a path: Mazeroom needs a host of its own.',
  )
}

function parseProxies(text: string): string[] {
  const proxies = text.split(',').map((one) => one.trim())
  // A bare number would be read as an address, and is more likely meant as a count of proxies.
  if (proxies.every((one) => !/^\d+$/.test(one) && isProxy(one))) return proxies
  throw new InvalidArgumentError(
    'Expected addresses, subnets such as 10.0.0.0/8, loopback or uniquelocal, with commas between.',
  )
}

function isProxy(text: string): boolean {
  try {
    return Boolean(proxyAddress.compile(text))
  } catch {
    return false
  }
}

/** An empty variable must not leave the metrics open unnoticed. */
function parseToken(text: string): string {
  if (/^[!-~]+$/.test(text)) return text
  throw new InvalidArgumentError('A token is ASCII, without spaces, and not empty.')
}

function parseLimit(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('A limit is a whole number from 1 to 999999999.')
}
