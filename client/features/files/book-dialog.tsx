import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import {
  DEFAULT_BOOK_MAZES,
  DEFAULT_BOOK_TITLE,
  LEVELS,
  type LineName,
  MAX_BOOK_MAZES,
} from '../../../common/book/options.ts'
import { PAPER_LABELS } from '../../../common/export/names.ts'
import { MAX_SEED, MAX_WORD_LENGTH, randomSeed } from '../../../common/generate/names.ts'
import { GRID_NAMES, GRIDS, type GridName } from '../../../common/maze/grid/list.ts'
import { MAX_TITLE_LENGTH } from '../../../common/maze/maze.ts'
import { Dialog } from '../../widgets/dialog.tsx'
import { boundTo, Checkbox, Dropdown, Form, NumberField } from '../../widgets/fields.tsx'
import { useFiles } from './files.ts'
import './book.css'

const LEVEL_LABELS: Record<string, string> = Object.fromEntries(
  LEVELS.map(({ name }, at) => [at + 1, name]),
)
const SHAPES = { some: 'Every third', all: 'All mazes', none: 'None' }
const LINES: Readonly<Record<LineName, string>> = { thin: 'Thin', medium: 'Medium', thick: 'Thick' }

/** As typed. They outlast the dialog, so that a second book can differ in one thing. */
const fields = {
  title: signal(DEFAULT_BOOK_TITLE),
  count: signal(`${DEFAULT_BOOK_MAZES}`),
  first: signal('1'),
  last: signal(`${LEVELS.length}`),
  grids: signal<readonly GridName[]>(GRID_NAMES),
  shapes: signal<keyof typeof SHAPES>('some'),
  word: signal(''),
  line: signal<LineName>('medium'),
  seed: signal(''),
}

export function BookDialog({ onClose }: { onClose(): void }): JSX.Element {
  const files = useFiles()
  const { title, count, first, last, grids, shapes, word, line, seed } = fields
  const toggle = (name: GridName): void => {
    grids.value = GRID_NAMES.filter((one) => grids.value.includes(one) !== (one === name))
  }
  const save = (): void => {
    const [from, to] = [Number(first.value), Number(last.value)].sort()
    onClose()
    files.saveBook({
      title: title.value.trim(),
      count: Number(count.value),
      levels: [from, to],
      grids: grids.value,
      hasShapes: shapes.value !== 'none',
      isAllShapes: shapes.value === 'all',
      word: word.value.trim(),
      line: line.value,
      paper: files.choices.paper.value,
      seed: seed.value === '' ? randomSeed() : Number(seed.value),
    })
  }
  return (
    <Dialog title="A book of mazes" onClose={onClose}>
      <Form onSubmit={save}>
        <small>New mazes in rising difficulty, one to a page, with the answers at the back.</small>
        <label class="field">
          Title
          <input type="text" dir="auto" required maxLength={MAX_TITLE_LENGTH} {...boundTo(title)} />
        </label>
        <div class="row">
          <NumberField label="Mazes" value={count} min={1} max={MAX_BOOK_MAZES} />
          <NumberField label="Seed" value={seed} min={0} max={MAX_SEED} placeholder="Random" />
        </div>
        <div class="row">
          <Dropdown label="From" value={first} options={LEVEL_LABELS} />
          <Dropdown label="To" value={last} options={LEVEL_LABELS} />
        </div>
        <fieldset class="book-grids" aria-label="Grids">
          {GRID_NAMES.map((name) => (
            <Checkbox key={name} checked={grids.value.includes(name)} onChange={() => toggle(name)}>
              {GRIDS[name].label}
            </Checkbox>
          ))}
        </fieldset>
        <div class="row">
          <Dropdown label="Shapes" value={shapes} options={SHAPES} />
          <label class="field">
            A word as a shape
            <input
              type="text"
              dir="auto"
              placeholder="None"
              maxLength={MAX_WORD_LENGTH}
              disabled={shapes.value === 'none'}
              {...boundTo(word)}
            />
          </label>
        </div>
        <div class="row">
          <Dropdown label="Lines" value={line} options={LINES} />
          <Dropdown label="Paper" value={files.choices.paper} options={PAPER_LABELS} />
        </div>
        <button type="submit" class="primary" disabled={grids.value.length === 0}>
          {grids.value.length === 0 ? 'Choose a grid' : 'Save the book as a PDF'}
        </button>
      </Form>
    </Dialog>
  )
}
