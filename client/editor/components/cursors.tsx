import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Point } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import { mayPoint } from '../../../common/protocol/rules.ts'
import { cursorsToShow } from '../../../common/session/active-cursors.ts'
import { colourOf } from '../../widgets/avatar.tsx'
import { Name } from '../../widgets/name.tsx'
import type { Editor } from '../editor.ts'
import { useEditor } from './context.tsx'
import { labelSides, placedAt } from './pinning.ts'

export function Cursors(): JSX.Element | null {
  const editor = useEditor()
  const { people } = editor.session
  // In a crowd a cursor goes when it has rested, which no message announces.
  const now = useSignal(performance.now())
  useEffect(() => {
    const timer = setInterval(() => {
      now.value = performance.now()
    }, 1000)
    return () => clearInterval(timer)
  }, [now])

  // The server passes on no cursor during a question, so these would only stand still.
  if (editor.session.lesson.question.value) return null
  const pointers = people.others.value.filter((person) => isWanted(editor, person))
  const [view, screen] = [editor.viewport.view.value, editor.viewport.screen.value]
  return (
    <div aria-hidden="true">
      {cursorsToShow(pointers, people.cursors.value, now.value).map(({ person, at }) => (
        <div
          key={person.id}
          class="pinned pointer-label cursor"
          style={{ color: colourOf(person), transform: placedAt(view, at) }}
          {...labelSides(view, screen, at)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M1 1l13.5 5.5-6 2-2 6z" />
          </svg>
          <span style={{ background: colourOf(person) }}>
            <Name>{editor.nameOf(person)}</Name>
          </span>
        </div>
      ))}
    </div>
  )
}

/** One's own pointing always shows, unless it reaches nobody. */
function isWanted(editor: Editor, person: Person): boolean {
  const { rules, people } = editor.session
  return (
    mayPoint(rules.value, person) &&
    (editor.showsCursors.value || person.id === people.me.value?.id)
  )
}

const PING_MS = 3000

interface Ping {
  readonly person: Person
  readonly cell: Point
  readonly at: number
}

/** The cells that people are pointing at: one for each person, the latest. */
export function Pings(): JSX.Element {
  const editor = useEditor()
  const { session, viewport } = editor
  const pings = useSignal<readonly Ping[]>([])
  useEffect(
    () =>
      session.people.pings.listen(({ person, cell }) => {
        const ping = { person, cell, at: performance.now() }
        pings.value = [...pings.value.filter((other) => other.person.id !== person.id), ping]
        setTimeout(() => {
          pings.value = pings.value.filter((other) => other !== ping)
        }, PING_MS)
      }),
    [session, pings],
  )
  const view = viewport.view.value
  const seen = viewport.visible.value
  // A cell that is off screen is shown at the nearest edge, which says where to look.
  const inSight = ([x, y]: Point): Point => [
    Math.max(seen.x, Math.min(seen.x + seen.width, x)),
    Math.max(seen.y, Math.min(seen.y + seen.height, y)),
  ]
  return (
    <div role="status">
      {pings.value
        .filter(({ person }) => isWanted(editor, person))
        .map(({ person, cell, at }) => (
          <div
            key={`${person.id} ${at}`}
            class="pinned ping"
            style={{
              color: colourOf(person),
              transform: placedAt(view, inSight(gridOf(editor.shownMaze.peek()).centre(cell))),
              '--size': `${Math.max(36, view.size * 1.2)}px`,
            }}
          >
            <span style={{ background: colourOf(person) }}>
              <bdi>{editor.nameOf(person)}</bdi> points at ({cell.join(', ')})
            </span>
          </div>
        ))}
    </div>
  )
}
