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
  text: { label: 'Text grid', extension: 'txt', mediaType: PLAIN_TEXT },
  matrix: { label: 'Number matrix', extension: 'csv', mediaType: CSV },
  png: { label: 'PNG picture', extension: 'png', mediaType: 'image/png' },
  hex: { label: 'Hex digits', extension: 'hex', mediaType: PLAIN_TEXT },
  'line-art': { label: 'Line drawing', extension: 'txt', mediaType: PLAIN_TEXT },
  micromouse: { label: 'Micromouse drawing', extension: 'txt', mediaType: PLAIN_TEXT },
  'micromouse-num': { label: 'Micromouse numbers', extension: 'num', mediaType: PLAIN_TEXT },
  'micromouse-binary': {
    label: 'Micromouse binary',
    extension: 'maz',
    mediaType: 'application/octet-stream',
  },
  movingai: { label: 'Moving AI map', extension: 'map', mediaType: PLAIN_TEXT },
  pyamaze: { label: 'pyamaze CSV', extension: 'csv', mediaType: CSV },
  tiled: { label: 'Tiled map', extension: 'tmx', mediaType: 'application/xml' },
} as const satisfies Record<string, FileType>

export type FormatName = keyof typeof FORMAT_TYPES

export const FORMAT_NAMES = Object.keys(FORMAT_TYPES) as readonly FormatName[]

export function isFormatName(name: string): name is FormatName {
  return Object.hasOwn(FORMAT_TYPES, name)
}
