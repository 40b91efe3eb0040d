import { Presentation } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'

export function ProjectorButton(): JSX.Element {
  const { layout } = useEditor()
  return (
    <Button onClick={() => layout.project(true)}>
      <Presentation /> Projector view
    </Button>
  )
}
