import { Dices } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'

export function NewMazeButton(): JSX.Element | null {
  const editor = useEditor()
  if (!editor.canEdit.value) return null
  const make = (): Promise<boolean> =>
    editor.notices.attempt('Could not make the maze.', async () => {
      const { makerOf } = await import('./maker.ts')
      await makerOf(editor).makeAnother()
    })
  return (
    <Button title="A random maze of this size" onClick={make}>
      <Dices /> New maze
    </Button>
  )
}
