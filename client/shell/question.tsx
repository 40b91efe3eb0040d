import type { JSX } from 'preact'
import { useEditor } from '../editor/components/context.tsx'
import { Dialog } from '../widgets/dialog.tsx'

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
        <button type="button" onClick={() => question.answer(false)}>
          Cancel
        </button>
        <button type="button" class="primary" onClick={() => question.answer(true)}>
          {question.confirm}
        </button>
      </div>
    </Dialog>
  )
}
