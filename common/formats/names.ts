// The page's first load imports this file, so it imports nothing.

export interface FileType {
  readonly label: string
  /** Without the dot. */
  readonly extension: string
  readonly mediaType: string
}

export const PLAIN_TEXT = 'text/plain; charset=utf-8'
export const CSV = 'text/csv; charset=utf-8'

/** Where formats share an extension, a file of that name is written in the first. */
export const FORMAT_TYPES = {
  json: { label: 'Mazeroom JSON', extension: 'json', mediaType: 'application/json' },
  tiles: { label: 'Tiles CSV', extension: 'csv', mediaType: CSV },
  walls: { label: 'Wall list', extension: 'txt', mediaType: PLAIN_TEXT },
} as const satisfies Record<string, FileType>

export type FormatName = keyof typeof FORMAT_TYPES

export const FORMAT_NAMES = Object.keys(FORMAT_TYPES) as readonly FormatName[]

export function isFormatName(name: string): name is FormatName {
  return Object.hasOwn(FORMAT_TYPES, name)
}
