import type { JSX } from 'preact'
import type { Presentation } from '../../../common/protocol/lesson.ts'
import { Button } from '../../widgets/button.tsx'
import { useLearning } from './learning.ts'

/** A presentation outlasts its host's visit, so this says "is presenting" only while a host is here. */
export function Presenter({ presenter }: Pick<Presentation, 'presenter'>): JSX.Element {
  const { editor } = useLearning()
  const people = [...editor.session.people.all.value.values()]
  const hosts = people.filter(({ role }) => role === 'host')
  const host = hosts.find(({ author }) => author === presenter.author) ?? hosts.at(0)
  return (
    <b>
      <bdi>{editor.nameOf(host ?? presenter)}</bdi>
      {host ? ' is presenting' : `’s presentation${people.length > 0 ? ' is paused' : ''}`}
    </b>
  )
}

/** The way back, for whoever has left a presentation that is still on. */
export function RejoinStrip(): JSX.Element | null {
  const { presenting, stepping, editor } = useLearning()
  const presentation = presenting.presentation.value
  if (!presentation || stepping.joined.value || editor.standIn.value) return null
  return (
    <div class="strip" data-kind="presentation" role="status">
      <p>
        {editor.isHost.value ? (
          <b>The others still see your presentation</b>
        ) : (
          <Presenter presenter={presentation.presenter} />
        )}
      </p>
      <Button onClick={() => stepping.rejoin()}>Back to the presentation</Button>
    </div>
  )
}
