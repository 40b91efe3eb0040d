import { X } from 'lucide-preact'
import type { JSX } from 'preact'
import { Place, useEditor } from '../editor/components/context.tsx'
import { colourOf } from '../widgets/avatar.tsx'
import { Button, IconButton } from '../widgets/button.tsx'
import { Dialog } from '../widgets/dialog.tsx'

/** Passing messages, at the top of the drawing area. */
export function Banners(): JSX.Element {
  return (
    <div class="banners">
      <Following />
      <div role="alert">
        <CurrentNotice />
      </div>
      <Place name="banners" />
    </div>
  )
}

function Following(): JSX.Element | null {
  const editor = useEditor()
  const { viewport, session } = editor
  const person = session.people.all.value.get(viewport.following.value ?? 0)
  if (!person) return null
  return (
    <div class="banner" data-kind="following" style={{ background: colourOf(person) }}>
      <p>
        Following <bdi>{editor.nameOf(person)}</bdi>
      </p>
      <IconButton
        Icon={X}
        label="Stop following"
        onClick={() => viewport.toggleFollowing(person.id)}
      />
    </div>
  )
}

function CurrentNotice(): JSX.Element | null {
  const { notices } = useEditor()
  const notice = notices.current.value
  if (!notice) return null
  return (
    <div class="banner" data-kind={notice.kind}>
      <div>
        <p>{notice.text}</p>
        {notice.details?.map((detail) => (
          <p key={detail} class="detail">
            {detail}
          </p>
        ))}
      </div>
      {notice.kind !== 'hint' && (
        <IconButton Icon={X} label="Dismiss" onClick={() => notices.show(null)} />
      )}
    </div>
  )
}

export function QuestionDialog(): JSX.Element | null {
  const question = useEditor().notices.question.value
  if (!question) return null
  return (
    <Dialog title={question.title} onClose={() => question.answer(false)}>
      <p>{question.text}</p>
      {question.details && (
        <ul class="details">
          {question.details.map((detail) => (
            <li key={detail}>{detail}</li>
          ))}
        </ul>
      )}
      <div class="actions">
        <Button onClick={() => question.answer(false)}>{question.confirm ? 'Cancel' : 'OK'}</Button>
        {question.confirm && (
          <Button class="primary" onClick={() => question.answer(true)}>
            {question.confirm}
          </Button>
        )}
      </div>
    </Dialog>
  )
}
