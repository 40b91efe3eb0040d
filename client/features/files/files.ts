import { computed, signal } from '@preact/signals'
import { proxy } from 'comlink'
import * as v from 'valibot'
import type { Exported, ExportOptions } from '../../../common/export/export.ts'
import {
  EXPORT_TYPES,
  type ExportName,
  PAPER_NAMES,
  type PaperName,
} from '../../../common/export/names.ts'
import type { PathForm } from '../../../common/export/path.ts'
import { checkFileSize } from '../../../common/formats/limits.ts'
import { FORMAT_NAMES, type FormatName } from '../../../common/formats/names.ts'
import { replaceMaze } from '../../editor/commands.ts'
import type { Editor } from '../../editor/editor.ts'
import { createRoom } from '../../storage/links.ts'
import { Stored } from '../../storage/stored.ts'
import { download } from '../../widgets/download.ts'
import { stateContext } from '../../widgets/state-context.tsx'
import type { BookOrder, Choices, Reading } from './files.worker.ts'
import { Job } from './job.ts'

/** A file that is shown to the user before it is opened. */
export interface Review {
  readonly file: Blob
  /** Null if it is yet to be read. */
  readonly reading: Reading | null
}

const LETTER_REGIONS = /-(US|CA|MX|PH|PR|CL|CO|CR|GT|PA|SV|VE)\b/

const storedPaper = new Stored(
  'mazeroom.paper.1',
  v.picklist(PAPER_NAMES),
  (): PaperName => (LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4'),
)

const storedFormat = new Stored<FormatName | null>(
  'mazeroom.format.1',
  v.nullable(v.picklist(FORMAT_NAMES)),
  () => null,
)

/** Opens and saves files for one editor. */
export class Files {
  readonly reader: Job
  readonly writer: Job
  readonly review = signal<Review | null>(null)
  /** Kept so that it can be read another way, whether or not it opened. */
  readonly lastFile = signal<Blob | null>(null)
  /** The corrections with which its next preview begins. */
  lastChoices: Choices = {}
  /** Of the files that were last opened or saved, the latest first. */
  readonly usedFormats = signal([storedFormat.read() ?? []].flat())
  /** The choices in the File tab, which outlast it. */
  readonly choices = {
    /** Null stands for the likeliest. */
    format: signal<FormatName | null>(null),
    picture: signal<'png' | 'svg' | 'pdf'>('png'),
    wantsSolution: signal(false),
    pathForm: signal<PathForm>('path-coordinates'),
    paper: signal(storedPaper.read()),
  }
  /** Whether this person is offered files, prints and previews that show the route. */
  readonly maySeeSolution = computed(
    () => this.editor.isHost.value || !this.editor.hidesSolution.value,
  )

  constructor(readonly editor: Editor) {
    this.reader = new Job(editor.lifetime.signal)
    this.writer = new Job(editor.lifetime.signal)
    this.choices.paper.subscribe((name) => storedPaper.write(name))
  }

  /** Opens a file, or has the user look at it first if it leaves a doubt. A bad file changes nothing. */
  open(file: Blob): void {
    const { notices, dispatch } = this.editor
    const readAndAdopt = async (): Promise<void> => {
      checkFileSize(file.size)
      notices.show(null)
      this.review.value = null
      this.lastFile.value = file
      this.lastChoices = {}
      const reading = await this.read(file, null)
      if (reading.isDoubtful) this.review.value = { file, reading }
      else this.adopt(file, reading)
    }
    dispatch(() => void notices.attempt(`Could not open ${nameOf(file)}.`, readAndAdopt))
  }

  startReview(file: Blob): void {
    this.editor.notices.show(null)
    this.review.value = { file, reading: null }
  }

  endReview(): void {
    this.reader.cancel()
    this.review.value = null
  }

  cancelReview(): void {
    this.lastChoices = {}
    this.endReview()
  }

  read(file: Blob, choices: Choices | null): Promise<Reading> {
    return this.reader.run(`Reading ${nameOf(file)}`, (api, onProgress) =>
      api.read(file, choices, proxy(onProgress)),
    )
  }

  adopt(file: Blob, { packed, warnings, format }: Reading): void {
    if (!replaceMaze(this.editor, packed)) return
    this.noteUse(format)
    this.editor.notices.show({
      kind: warnings.length > 0 ? 'warning' : 'hint',
      text: `Opened ${nameOf(file)}. Undo brings back the earlier maze.`,
      details: warnings,
      isAboutLastEdit: true,
    })
  }

  /** Downloads the maze. If the file would lack anything, it first says what, and asks. */
  save(name: ExportName, options: ExportOptions = {}, onSaved?: () => void): void {
    const { notices } = this.editor
    void notices.attempt('Could not save the file.', async () => {
      const exported = await this.write(name, options)
      const question = {
        title: `Save as ${EXPORT_TYPES[name].label}?`,
        text: 'The room keeps everything, but in the file:',
        details: exported.losses,
        confirm: 'Save anyway',
      }
      if (exported.losses.length > 0 && !(await notices.ask(question))) return
      download(fileOf(exported))
      onSaved?.()
    })
  }

  /** Saves a maze file. This browser then offers its format first, in any room. */
  saveAs(format: FormatName): void {
    this.save(format, {}, () => {
      this.noteUse(format)
      storedFormat.write(format)
    })
  }

  saveBook(order: BookOrder): void {
    const { notices } = this.editor
    void notices.attempt('Could not make the book.', async () => {
      const book = await this.writer.run('Making the book', (api, onProgress) =>
        api.book(order, proxy(onProgress)),
      )
      download(fileOf(book))
      notices.show({
        kind: book.losses.length > 0 ? 'warning' : 'hint',
        text: `Made the book with seed ${order.seed}.`,
        details: book.losses,
      })
    })
  }

  /** Makes a new room that holds this room's maze, and goes there. */
  copyToNewRoom(): void {
    void this.editor.notices.attempt('Could not copy the room.', async () =>
      location.assign(await createRoom(fileOf(await this.write('json', {})))),
    )
  }

  private noteUse(format: FormatName): void {
    this.usedFormats.value = [...new Set([format, ...this.usedFormats.peek()])].slice(0, 2)
    this.choices.format.value = null
  }

  private write(name: ExportName, options: ExportOptions): Promise<Exported> {
    const { maze } = this.editor.shared
    return this.writer.run('Writing the file', (api) => api.write(maze.peek(), name, options))
  }
}

export const [useFiles, withFiles] = stateContext<Files>()

export function nameOf(file: Blob): string {
  return file instanceof File ? file.name : 'the pasted text'
}

function fileOf({ bytes, fileName, mediaType }: Exported): File {
  return new File([bytes as Uint8Array<ArrayBuffer>], fileName, { type: mediaType })
}
