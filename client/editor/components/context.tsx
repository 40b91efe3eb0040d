import type { JSX } from 'preact'
import { stateContext } from '../../widgets/state-context.tsx'
import type { Editor } from '../editor.ts'
import type { PlaceName } from '../extension.ts'

export const [useEditor, withEditor] = stateContext<Editor>()

/** Whatever the features put in one place of the page, in the order of their list. */
export function Place({ name }: { name: PlaceName }): JSX.Element {
  const parts = useEditor().extensions.value.map(({ parts }) => parts?.[name])
  return <>{parts.map((Part, index) => Part && <Part key={index} />)}</>
}
