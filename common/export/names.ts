// The page's first load imports this file, so it imports only the names of the formats.

import { CSV, type FileType, FORMAT_TYPES, PLAIN_TEXT } from '../formats/names.ts'

const PDF = 'application/pdf'
/** Leaves room for an extension within the 255 bytes that file systems allow. */
const MAX_NAME_BYTES = 200

/** Everything that a maze can be saved as: the formats, then what cannot be read back. */
export const EXPORT_TYPES = {
  ...FORMAT_TYPES,
  svg: { label: 'SVG picture', extension: 'svg', mediaType: 'image/svg+xml' },
  pdf: { label: 'PDF', extension: 'pdf', mediaType: PDF },
  worksheet: { label: 'Worksheet with answer', extension: 'pdf', mediaType: PDF },
  'path-coordinates': { label: 'Path as coordinates', extension: 'csv', mediaType: CSV },
  'path-indices': { label: 'Path as indices', extension: 'txt', mediaType: PLAIN_TEXT },
  'path-directions': { label: 'Path as directions', extension: 'txt', mediaType: PLAIN_TEXT },
} as const satisfies Record<string, FileType>

export type ExportName = keyof typeof EXPORT_TYPES

export const EXPORT_NAMES = Object.keys(EXPORT_TYPES) as readonly ExportName[]

export function isExportName(name: string): name is ExportName {
  return Object.hasOwn(EXPORT_TYPES, name)
}

export const PAPER_NAMES = ['a4', 'letter'] as const
export type PaperName = (typeof PAPER_NAMES)[number]
export const PAPER_LABELS: Readonly<Record<PaperName, string>> = { a4: 'A4', letter: 'Letter' }

/** The title in its own script, without what a file system would refuse or a reader mistake. */
export function fileNameFor(title: string, name: ExportName): string {
  const plain = title
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}<>:"/\\|?*\s]+/gu, ' ')
    .replace(/^[-. ]+/, '')
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(MAX_NAME_BYTES))
  const stem = plain.slice(0, read).replace(/[. ]+$/, '') || 'maze'
  const reserved = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i.test(stem)
  const suffix = name === 'worksheet' || name.startsWith('path-') ? ` ${name}` : ''
  return `${reserved ? 'maze ' : ''}${stem}${suffix}.${EXPORT_TYPES[name].extension}`
}
