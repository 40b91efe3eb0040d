import type { JSX } from 'preact'
import { type PathForm, pathLines } from '../../../common/export/path.ts'
import { copyText } from '../../widgets/copy-text.ts'
import { Choice } from '../../widgets/fields.tsx'
import { useFiles } from './files.ts'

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

export function PathExport(): JSX.Element {
  const files = useFiles()
  const form = files.choices.pathForm
  const { routes, shared, notices, hasNoRoute } = files.editor
  const route = routes.isCurrent.value ? routes.solution.value?.route : null
  // The route at hand is used, since a browser allows no copying after a wait for a worker.
  const copy = (): void => {
    if (!route) return
    const isCopied = copyText([...pathLines(shared.maze.peek(), route, form.value)].join(''))
    notices.hint(
      isCopied ? 'Copied the path.' : 'The browser would not copy it. Download it instead.',
    )
  }
  return (
    <details>
      <summary>The path as text</summary>
      <div class="stack">
        <Choice label="Form of the path" value={form} options={FORMS} />
        <small>{hasNoRoute.value ? 'This maze has no route.' : HELP[form.value]}</small>
        <div class="row">
          <button type="button" disabled={!route} onClick={copy}>
            Copy
          </button>
          <button type="button" disabled={!route} onClick={() => files.save(form.value)}>
            Download
          </button>
        </div>
      </div>
    </details>
  )
}
