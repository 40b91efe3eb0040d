import { InvalidArgumentError, Option } from 'commander'
import { DEFAULT_LIMITS, type Limits, MB } from '../../common/protocol/limits.ts'

export interface LimitFlags {
  readonly maxStorage: number
  readonly maxRoomStorage: number
  readonly maxPeople: number
  readonly maxConnections: number
  readonly maxNewRooms: number
}

export function limitOptions(): Option[] {
  const { storageBytes, roomBytes, people, connectionsAnAddress, roomsAnHour } = DEFAULT_LIMITS
  return [
    limitOption('max-storage', 'megabytes for all rooms together', storageBytes / MB),
    limitOption('max-room-storage', 'megabytes for one room and its history', roomBytes / MB),
    limitOption('max-people', 'people in one room', people),
    limitOption('max-connections', 'open connections from one address', connectionsAnAddress),
    limitOption('max-new-rooms', 'rooms that one address may create in an hour', roomsAnHour),
  ]
}

export function limitsFrom(flags: LimitFlags): Partial<Limits> {
  return {
    storageBytes: flags.maxStorage * MB,
    roomBytes: flags.maxRoomStorage * MB,
    people: flags.maxPeople,
    connectionsAnAddress: flags.maxConnections,
    roomsAnHour: flags.maxNewRooms,
  }
}

function limitOption(name: string, description: string, fallback: number): Option {
  return new Option(`--${name} <number>`, description)
    .env(name.toUpperCase().replaceAll('-', '_'))
    .default(fallback)
    .argParser(parseLimit)
}

export function parseLimit(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('A limit is a whole number from 1 to 999999999.')
}
