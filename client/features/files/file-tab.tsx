import { signal } from '@preact/signals'
import { Download, FolderOpen, Printer } from 'lucide-preact'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { PaperName } from '../../../common/export/names.ts'
import { useWorkspace } from '../../shell/context.ts'
import { Checkbox, Choice, Section } from '../../widgets/fields.tsx'
import { saveFile } from './files.ts'
import { lastFile, nameOf, openFile, reviewFile } from './open.ts'
import { paper } from './paper.ts'
import { PathExport } from './path-export.tsx'
import { SaveForm } from './save-form.tsx'
import { maySeeSolution } from './solution.ts'

const PICTURES = { png: 'PNG', svg: 'SVG', pdf: 'PDF' }
const PAPERS: Readonly<Record<PaperName, string>> = { a4: 'A4', letter: 'Letter' }

// They outlast the tab, which is built anew each time it is shown.
const picture = signal<keyof typeof PICTURES>('png')
const wantsSolution = signal(false)

export function FileTab(): JSX.Element {
  const workspace = useWorkspace()
  return (
    <>
      {workspace.session.canEdit.value && <Open />}
      <Section title="Save">
        <SaveForm />
      </Section>
      <Picture />
      <Worksheet />
      {maySeeSolution(workspace) && <PathExport />}
    </>
  )
}

function Open(): JSX.Element {
  const workspace = useWorkspace()
  const picker = useRef<HTMLInputElement>(null)
  const last = lastFile.value
  const onPick = (input: HTMLInputElement): void => {
    const file = input.files?.[0]
    // Emptied, so that picking the same file again counts as a change.
    input.value = ''
    if (file) void openFile(workspace, file)
  }
  return (
    <Section title="Open">
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => onPick(currentTarget)}
      />
      <button type="button" onClick={() => picker.current?.click()}>
        <FolderOpen /> Open a file…
      </button>
      {last ? (
        <button type="button" class="quiet reread" onClick={() => reviewFile(workspace, last)}>
          <span>
            Read <bdi>{nameOf(last)}</bdi> another way…
          </span>
        </button>
      ) : (
        <small>Or drop or paste one: text, a spreadsheet’s cells or a PNG.</small>
      )}
    </Section>
  )
}

function Picture(): JSX.Element {
  const workspace = useWorkspace()
  const maySee = maySeeSolution(workspace)
  const solution = maySee && wantsSolution.value
  const toggle = (): void => {
    wantsSolution.value = !solution
  }
  return (
    <Section title="Picture">
      <div class="row with-action">
        <Choice label="Kind of picture" value={picture} options={PICTURES} />
        <button
          type="button"
          aria-label="Save the picture"
          onClick={() => saveFile(workspace, picture.value, { solution, paper: paper.value })}
        >
          <Download /> Save
        </button>
      </div>
      {maySee && (
        <Checkbox checked={solution} onChange={toggle}>
          With the solution
        </Checkbox>
      )}
    </Section>
  )
}

function Worksheet(): JSX.Element {
  const workspace = useWorkspace()
  const answer = maySeeSolution(workspace)
  return (
    <Section title="Worksheet">
      <div class="row with-action">
        <Choice label="Paper" value={paper} options={PAPERS} />
        <button type="button" onClick={() => print()}>
          <Printer /> Print
        </button>
      </div>
      <small>
        Black on white{answer ? ', with the answer on page two' : ''}.{' '}
        <button
          type="button"
          class="link"
          onClick={() => saveFile(workspace, 'worksheet', { answer, paper: paper.value })}
        >
          Save it as a PDF
        </button>
      </small>
    </Section>
  )
}
