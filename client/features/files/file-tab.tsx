import { BookOpen, Download, FolderOpen, Printer } from 'lucide-preact'
import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import { PAPER_LABELS } from '../../../common/export/names.ts'
import { type PathForm, pathLines } from '../../../common/export/path.ts'
import { FORMAT_NAMES, FORMAT_TYPES, type FormatName } from '../../../common/formats/names.ts'
import { Button } from '../../widgets/button.tsx'
import { copyText } from '../../widgets/copy-text.ts'
import { Checkbox, Choice, Section } from '../../widgets/fields.tsx'
import { FileButton } from '../../widgets/file-button.tsx'
import { flip } from '../../widgets/flip.ts'
import { nameOf, useFiles } from './files.ts'
import { likelyFormats } from './likely-formats.ts'

const PICTURES = { png: 'PNG', svg: 'SVG', pdf: 'PDF' }

/** The formats that hold the route. */
const HOLDS_ROUTE: readonly FormatName[] = ['hex']

export function FileTab(): JSX.Element {
  const files = useFiles()
  return (
    <>
      {files.editor.canEdit.value && <Open />}
      <Section title="Save">
        <SaveForm />
        {files.editor.shared.maze.value.grid !== 'square' && (
          <small>The other formats hold only square cells.</small>
        )}
      </Section>
      <Picture />
      <Worksheet />
      {files.maySeeSolution.value && <PathExport />}
    </>
  )
}

function Open(): JSX.Element {
  const files = useFiles()
  const last = files.lastFile.value
  return (
    <Section title="Open">
      <FileButton onPick={(file) => files.open(file)}>
        <FolderOpen /> Open a file…
      </FileButton>
      {last ? (
        <Button class="quiet reread" onClick={() => files.startReview(last)}>
          <span>
            Read <bdi>{nameOf(last)}</bdi> another way…
          </span>
        </Button>
      ) : (
        <small>Or drop or paste one: text, a spreadsheet’s cells or a picture.</small>
      )}
    </Section>
  )
}

function SaveForm(): JSX.Element {
  const files = useFiles()
  const id = useId()
  const { format } = files.choices
  const maySee = files.maySeeSolution.value
  const maze = files.editor.shared.maze.value
  const fitting: readonly FormatName[] = maze.grid === 'square' ? FORMAT_NAMES : ['json']
  const offered = fitting.filter((name) => maySee || !HOLDS_ROUTE.includes(name))
  const likely = likelyFormats(maze, files.usedFormats.value).filter((name) =>
    offered.includes(name),
  )
  const chosen = format.value && offered.includes(format.value) ? format.value : likely[0]
  const groups = {
    Suggested: likely,
    'Other formats': offered.filter((name) => !likely.includes(name)),
  }
  return (
    <div class="row with-action">
      <div class="field">
        <label for={id}>Format</label>
        <select
          id={id}
          value={chosen}
          onInput={({ currentTarget }) => {
            format.value = currentTarget.value as FormatName
          }}
        >
          {Object.entries(groups)
            .filter(([, names]) => names.length > 0)
            .map(([label, names]) => (
              <optgroup key={label} label={label}>
                {names.map((name) => (
                  <option key={name} value={name}>
                    {FORMAT_TYPES[name].label}
                  </option>
                ))}
              </optgroup>
            ))}
        </select>
      </div>
      <Button onClick={() => files.saveAs(chosen)}>
        <Download /> Save
      </Button>
    </div>
  )
}

function Picture(): JSX.Element {
  const files = useFiles()
  const { picture, wantsSolution, paper } = files.choices
  const maySee = files.maySeeSolution.value
  const solution = maySee && wantsSolution.value
  return (
    <Section title="Picture">
      <div class="row with-action">
        <Choice label="Kind of picture" value={picture} options={PICTURES} />
        <Button
          aria-label="Save the picture"
          onClick={() => files.save(picture.value, { solution, paper: paper.value })}
        >
          <Download /> Save
        </Button>
      </div>
      {maySee && (
        <Checkbox checked={solution} onChange={() => flip(wantsSolution)}>
          With the solution
        </Checkbox>
      )}
    </Section>
  )
}

function Worksheet(): JSX.Element {
  const files = useFiles()
  const { paper } = files.choices
  const answer = files.maySeeSolution.value
  return (
    <Section title="Worksheet">
      <div class="row with-action">
        <Choice label="Paper" value={paper} options={PAPER_LABELS} />
        <Button onClick={() => print()}>
          <Printer /> Print
        </Button>
      </div>
      <small>
        Black on white{answer ? ', with the answer on page two' : ''}.{' '}
        <Button
          class="link"
          onClick={() => files.save('worksheet', { answer, paper: paper.value })}
        >
          Save it as a PDF
        </Button>
      </small>
      <Button onClick={() => files.editor.layout.open('book')}>
        <BookOpen /> Make a book of mazes…
      </Button>
    </Section>
  )
}

export function CopyRoomButton(): JSX.Element {
  const files = useFiles()
  return <Button onClick={() => files.copyToNewRoom()}>Make my own copy</Button>
}

const FORMS: Readonly<Record<PathForm, string>> = {
  'path-coordinates': 'Coordinates',
  'path-indices': 'Indices',
  'path-directions': 'Letters',
}
const HELP: Readonly<Record<PathForm, string>> = {
  'path-coordinates': 'x,y for each cell, from 0,0 at the top left.',
  'path-indices': 'y × width + x for each cell.',
  'path-directions': 'R, D, L or U for each step.',
}

function PathExport(): JSX.Element {
  const files = useFiles()
  const { routes, shared, notices, hasNoRoute } = files.editor
  const { grid, moves } = shared.maze.value
  const chosen = files.choices.pathForm
  const { 'path-directions': _letters, ...offSquares } = FORMS
  const forms = (grid === 'square' ? FORMS : offSquares) as typeof FORMS
  const form = chosen.value in forms ? chosen.value : 'path-coordinates'
  const help =
    form === 'path-directions' && moves === 8 ? 'R, DR, D and so on for each step.' : HELP[form]
  const route = routes.isCurrent.value ? routes.solution.value?.route : null
  // The route at hand is used, since a browser allows no copying after a wait for a worker.
  const copy = (): void => {
    if (!route) return
    const isCopied = copyText([...pathLines(shared.maze.peek(), route, form)].join(''))
    notices.hint(
      isCopied ? 'Copied the path.' : 'The browser would not copy it. Download it instead.',
    )
  }
  return (
    <details>
      <summary>The path as text</summary>
      <div class="stack">
        <Choice label="Form of the path" value={chosen} options={forms} />
        <small>{hasNoRoute.value ? 'This maze has no route.' : help}</small>
        <div class="row">
          <Button disabled={!route} onClick={copy}>
            Copy
          </Button>
          <Button disabled={!route} onClick={() => files.save(form)}>
            Download
          </Button>
        </div>
      </div>
    </details>
  )
}
