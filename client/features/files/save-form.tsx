import { signal } from '@preact/signals'
import { Download } from 'lucide-preact'
import type { JSX } from 'preact'
import { FORMAT_NAMES, FORMAT_TYPES, type FormatName } from '../../../common/formats/names.ts'
import { useWorkspace } from '../../shell/context.ts'
import { Dropdown } from '../../widgets/fields.tsx'
import { saveFile } from './files.ts'
import { maySeeSolution } from './solution.ts'

const HOLDS_ROUTE: readonly FormatName[] = ['hex']

const format = signal<FormatName>('json')

export function SaveForm(): JSX.Element {
  const workspace = useWorkspace()
  const maySee = maySeeSolution(workspace)
  const offered = FORMAT_NAMES.filter((name) => maySee || !HOLDS_ROUTE.includes(name))
  const options = Object.fromEntries(offered.map((name) => [name, FORMAT_TYPES[name].label]))
  const isOffered = offered.includes(format.value)
  return (
    <div class="row with-action">
      <Dropdown label="Format" value={format} options={options as Record<FormatName, string>} />
      <button type="button" disabled={!isOffered} onClick={() => saveFile(workspace, format.value)}>
        <Download /> Save
      </button>
    </div>
  )
}
