// A room's link as somebody has typed it.

import { MazeError } from '../maze/error.ts'
import { parseRoomLink, type RoomAddress } from './rules.ts'

export function addressOf(link: string): RoomAddress {
  const address = isLink(link) && URL.canParse(link) ? parseRoomLink(link) : null
  if (!address) {
    throw new MazeError(
      `"${link}" is not a room's link, which looks like http://localhost:3000/r/ID#KEY. Copy it from Share.`,
    )
  }
  if (address.key === '')
    throw new MazeError('The link lacks its key, the part after the #. Copy all of it, in quotes.')
  return address
}

export function isLink(text: string): boolean {
  return /^https?:\/\//i.test(text)
}

export function noServerAt(origin: string): MazeError {
  return new MazeError(`No Mazeroom server answers at ${origin}. Check the link and the network.`)
}
