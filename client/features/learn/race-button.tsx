import { Footprints } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import type { Editor } from '../../editor/editor.ts'
import { askAsHost } from '../../editor/host-commands.ts'
import type { Question } from '../../editor/notices.ts'
import { Button } from '../../widgets/button.tsx'
import { checkRaceRoute } from './race-route.ts'

const RACE: Question = {
  title: 'Start a race?',
  text: 'Everyone here walks from the start to the goal, with the arrow keys or by swiping. Until you end the race, the route is hidden and nobody can draw.',
  confirm: 'Start the race',
}

/** A race for the host, and a walk for the others. The rest of the lessons is fetched when either begins. */
export function RaceButton(): JSX.Element | null {
  const editor = useEditor()
  if (editor.session.lesson.presentation.value) return null
  const walk = (): void => {
    editor.layout.wantsWalk.value = true
  }
  if (!editor.isHost.value)
    return (
      <Button title="Walk the maze yourself. Only the host can start a race." onClick={walk}>
        <Footprints /> Walk
      </Button>
    )
  return (
    <Button title="Race everyone to the goal" onClick={() => offerRace(editor)}>
      <Footprints /> Race
    </Button>
  )
}

/** It asks first, because a race stops everyone, and the button is one slip away from Undo. */
async function offerRace(editor: Editor): Promise<void> {
  // Somebody may cut the route while the question is open.
  if (checkRaceRoute(editor) && (await editor.notices.ask(RACE)) && checkRaceRoute(editor))
    await askAsHost(editor, { type: 'start-race' }, 'start the race')
}
