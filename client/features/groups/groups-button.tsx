import { LayoutGrid } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'

export function GroupsButton(): JSX.Element | null {
  const { session, layout } = useEditor()
  if (session.rules.value.group) return null
  return (
    <Button onClick={() => layout.open('groups')}>
      <LayoutGrid /> Lab groups…
    </Button>
  )
}
