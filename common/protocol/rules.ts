export const ROLES = ['host', 'edit', 'view'] as const
export type Role = (typeof ROLES)[number]
export type Keys = Readonly<Record<Role, string>>
/** The keys that a role may know: its own and the weaker ones. */
export type KnownKeys = Partial<Keys> & Pick<Keys, 'view'>

export function roomLink(origin: string, room: string, key: string): string {
  return `${origin}/r/${room}#${key}`
}

export function embedLink(origin: string, room: string, key: string): string {
  return `${origin}/embed/${room}#${key}`
}

export interface RoomAddress {
  readonly origin: string
  readonly room: string
  readonly key: string
}

export function parseRoomLink(link: string): RoomAddress | null {
  return parseLink(link, /^\/r\/([^/]+)\/?$/)
}

export function parseEmbedLink(link: string): RoomAddress | null {
  return parseLink(link, /^\/embed\/([^/]+)\/?$/)
}

function parseLink(link: string, path: RegExp): RoomAddress | null {
  const { origin, pathname, hash } = new URL(link)
  const room = path.exec(pathname)?.[1]
  return room ? { origin, room, key: hash.slice(1) } : null
}

/** What the host has decided, as everyone in the room knows it. */
export interface Rules {
  readonly frozen: boolean
  /** The authors who may draw whatever their link, frozen or not. */
  readonly pens: readonly string[]
  /** Pages then show no route. Each still solves the maze, so it is no secret. */
  readonly isSolutionHidden: boolean
  /** Names the race that is on. Meanwhile nobody draws, not even the host. */
  readonly race: string | null
  /** Present in a main room, which is one that has been split. */
  readonly groups?: Groups
  /** Present in a group. */
  readonly group?: Grouping & { readonly mainRoom: string; readonly number: number }
}

/** How those with the main room's edit link come to a group. */
export const JOININGS = ['pick', 'deal'] as const
export type Joining = (typeof JOININGS)[number]

interface Grouping {
  readonly joining: Joining
  /** Whether the host wants everyone in the main room for now. */
  readonly isCalledBack: boolean
}

export interface Groups extends Grouping {
  readonly count: number
  /** The number of the group that is on the projector. */
  readonly shown: number | null
}

/** The `tab` of an edit that brings a group the main room's maze. */
export const MAIN_ROOM_TAB = 'main-room'

export const OPEN_RULES: Rules = { frozen: false, pens: [], isSolutionHidden: false, race: null }

export function mayEdit({ frozen, pens, race }: Rules, role: Role, author: string): boolean {
  if (race !== null) return false
  return role === 'host' || (role === 'edit' && !frozen) || pens.includes(author)
}

/** For someone who may not edit: whether that holds for the whole room, or for their link. */
export function reasonNotToEdit({ race }: Rules, role: Role): 'frozen' | 'forbidden' {
  return role === 'view' && race === null ? 'forbidden' : 'frozen'
}

/** A cursor shows a name, which could carry any text. So a freeze also hides cursors. */
export function mayPoint(rules: Rules, { role, author }: { role: Role; author: string }): boolean {
  return !rules.frozen || mayEdit({ ...rules, race: null }, role, author)
}

export function hidesSolution({ isSolutionHidden, race }: Rules): boolean {
  return isSolutionHidden || race !== null
}

/** Why a key does not open a room. */
export type KeyRefusal = 'link-replaced' | 'wrong-key'
