import { Footprints } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import type { Editor } from '../../editor/editor.ts'
import { askAsHost } from '../../editor/host-commands.ts'
import type { Question } from '../../editor/notices.ts'
import { Button } from '../../widgets/button.tsx'

export const RACE_WITHOUT_ROUTE: Question = {
  title: 'Race without a route?',
  text: 'Nobody can reach a goal in this maze.',
  confirm: 'Start the race',
}

const RACE: Question = {
  title: 'Start a race?',
  text: 'Everyone here walks from the start to the goal, with the arrow keys or by swiping. Until you end the race, the route is hidden and nobody can draw.',
  confirm: 'Start the race',
}

/** It is in the first load. The rest of the lessons is fetched when the race begins. */
export function RaceButton(): JSX.Element | null {
  const editor = useEditor()
  if (!editor.isHost.value || editor.session.lesson.presentation.value) return null
  return (
    <Button title="Race everyone to the goal" onClick={() => offerRace(editor)}>
      <Footprints /> Race
    </Button>
  )
}

/** It asks first, because a race stops everyone, and the button is one slip away from Undo. */
async function offerRace(editor: Editor): Promise<void> {
  if (await editor.notices.ask(editor.hasNoRoute.peek() ? RACE_WITHOUT_ROUTE : RACE))
    await askAsHost(editor, { type: 'start-race' }, 'start the race')
}
