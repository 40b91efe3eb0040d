import { Dices } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { useMaker } from './maker.ts'

export function NewMazeButton(): JSX.Element | null {
  const maker = useMaker()
  if (!useEditor().canEdit.value) return null
  return (
    <Button
      title="A random maze of this size"
      aria-disabled={maker.isBusy.value}
      onClick={() => maker.makeAnother()}
    >
      <Dices /> New maze
    </Button>
  )
}
