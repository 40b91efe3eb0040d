import { TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { describePlace, MazeError, type Place } from '../../maze/error.ts'
import { encodingOf } from './encoding.ts'

const CHUNK_BYTES = 1 << 16
const SIGNATURE_BYTES = 64
const TEXT_SAMPLE = 4096
const HEAD_LINES = 48
const HEAD_LINE_LENGTH = 1 << 16
/** Admits the largest array of arrays on one line. */
const MAX_LINE_LENGTH = 1 << 26
const MAX_BLANK_LINES = 100_000
const MAX_WARNINGS = 20
const NOTE_LENGTH = 200

/** A doubled CR comes of writing CRLF through a stream that adds its own. */
const LINE_BREAK = /\r\r\n|\r\n|\r|\n/
/** Spreadsheets put it first, to name the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\s]*$/i
/** Comes along when a maze is copied from a chat or a Markdown page. */
const CODE_FENCE = /^```\w*$/gm
/** Spaces that web pages and word processors leave in copied text. */
const ODD_SPACES = /[\u00a0\u2007\u202f]/g
/** Zero-width marks, and the end-of-file mark of DOS. */
const INVISIBLE = new RegExp(`[\\u200b\\ufeff${String.fromCharCode(0x1a)}]`, 'g')

const ESCAPE = '\x1b'
/** A terminal's codes for colour and for moving its cursor. */
const TERMINAL_CODE = new RegExp(`${ESCAPE}(?:\\[[0-?]*[ -/]*[@-~]|\\(B)`, 'g')

export interface Line {
  readonly text: string
  /** From 1. */
  readonly line: number
}

/** A file being read. It hides encodings and line endings, and gathers the warnings. */
export class Source {
  readonly warnings: string[] = []
  /** The beginnings of the first lines that were skipped. A legend may be among them. */
  readonly notes: string[] = []
  /** What a `sep=` line names, once the first line has been read. */
  separator: string | undefined
  private firstLines: Line[] | undefined
  private encoding: string | undefined
  private progress = 0

  constructor(
    readonly bytes: Uint8Array,
    private readonly onProgress?: (fraction: number) => void,
  ) {}

  /** The first bytes, a letter each, by which a kind of file is known. */
  get signature(): string {
    return String.fromCharCode(...this.bytes.subarray(0, SIGNATURE_BYTES))
  }

  /** The first lines that are not blank, cut to a length that is cheap to examine. */
  get head(): readonly Line[] {
    if (this.firstLines) return this.firstLines
    const head: Line[] = []
    for (const { text, line } of this.split(this.chunks(0), HEAD_LINE_LENGTH)) {
      if (!isBlank(text)) head.push({ text, line })
      if (head.length === HEAD_LINES) break
    }
    this.firstLines = head
    return head
  }

  /**
   * Every line, decoded as it is asked for, so that a large file is never one string. `share` is
   * how much of the whole work will be done by the last.
   */
  lines(share = 1): Generator<Line> {
    return this.split(this.chunks(share), MAX_LINE_LENGTH)
  }

  /** The entries of rows that were gathered first. Going through them is the rest of the work. */
  *rows(rows: readonly Line[]): Generator<[number, Line]> {
    const done = this.progress
    for (const [y, row] of rows.entries()) {
      this.report(done + ((1 - done) * y) / rows.length)
      yield [y, row]
    }
  }

  text(): string {
    return [...this.chunks(1)].join('').replace(CODE_FENCE, '')
  }

  warn(reason: string, place?: Place): void {
    if (this.warnings.length >= MAX_WARNINGS) return
    this.warnings.push(place ? `${describePlace({ line: place.line })}: ${reason}` : reason)
  }

  /** Leaves out a title or a note, and says so. */
  skip(line: Line): void {
    if (this.notes.length < MAX_WARNINGS) this.notes.push(line.text.slice(0, NOTE_LENGTH))
    const words = line.text.slice(0, HEAD_LINE_LENGTH).match(/[^,;\s](.*[^,;\s])?/)?.[0]
    // The brackets and quotes round a program's grid go without a word.
    if (words && !/^[[\](){}"']+$/.test(words))
      this.warn(`${quote(words)} is not part of the maze and was skipped.`, line)
  }

  report(fraction: number): void {
    if (fraction < this.progress + 0.01) return
    this.progress = fraction
    this.onProgress?.(fraction)
  }

  private *chunks(share: number): Generator<string> {
    const { bytes } = this
    this.encoding ??= encodingOf(bytes)
    const decoder = new TextDecoder(this.encoding)
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      this.report((share * at) / bytes.length)
      const stream = at + CHUNK_BYTES < bytes.length
      const text = decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream })
      if (at === 0) checkIsText(text.slice(0, TEXT_SAMPLE))
      yield text
    }
  }

  private *split(chunks: Iterable<string>, maxLength: number): Generator<Line> {
    let line = 0
    let started = false
    let blanks = 0
    for (const batch of wholeLines(chunks, maxLength)) {
      for (const written of batch) {
        line++
        if (written.length > MAX_LINE_LENGTH)
          throw new MazeError('This line is too long.', { line })
        const text = written.replace(TERMINAL_CODE, '')
        blanks = isBlank(text) ? blanks + 1 : 0
        if (blanks > MAX_BLANK_LINES)
          throw new MazeError('There are too many blank lines.', { line })
        const named = started ? null : SEPARATOR_LINE.exec(text)
        started ||= text !== ''
        if (named) this.separator = named[1]
        else yield { text: text[0] === '`' ? text.replace(CODE_FENCE, '') : text, line }
      }
    }
  }
}

function checkIsText(sample: string): void {
  const controls = [...sample].filter((one) => one < ' ' && one !== ESCAPE && !/\s/.test(one))
  if (controls.length <= 1 + sample.length / 50) return
  throw new MazeError(
    'This file is not text. Mazeroom reads text, a PNG, JPEG, GIF or BMP picture, or a micromouse dump.',
  )
}

/** A line stops growing once it passes `maxLength`. */
function* wholeLines(chunks: Iterable<string>, maxLength: number): Generator<string[]> {
  let unfinished = ''
  let held = ''
  for (const chunk of chunks) {
    const text = held + chunk.replace(ODD_SPACES, ' ').replace(INVISIBLE, '')
    // A CR at the end may belong to a line break that the next chunk finishes.
    held = /\r*$/.exec(text.slice(-2))?.[0] ?? ''
    const lines = text.slice(0, text.length - held.length).split(LINE_BREAK)
    lines[0] = unfinished.length > maxLength ? unfinished : unfinished + lines[0]
    unfinished = lines.pop() ?? ''
    yield lines
  }
  if (unfinished !== '') yield [unfinished]
}

/** Tabs are not blank: they separate the empty cells of a pasted row. */
export function isBlank(text: string): boolean {
  return text === '' || (text[0] === ' ' && /^ +$/.test(text))
}

/** A piece of the file, short and safe enough to show in a message. */
export function quote(text: string): string {
  const shown = [...text.slice(0, 80)].slice(0, 40).join('')
  return `"${shown.replaceAll('\t', '\\t').replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd')}${shown.length < text.length ? '…' : ''}"`
}

export function cutOff(what: string, place?: Place): MazeError {
  return new MazeError(`${what} The file may be cut off.`, place)
}
