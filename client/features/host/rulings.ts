import { effect, signal, untracked } from '@preact/signals'
import { type Area, areaOverlap, sameSize, wholeArea } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import type { Role, Rules } from '../../../common/protocol/rules.ts'
import type { Editor } from '../../editor/editor.ts'

const THAWED = 'You can draw again.'

/** What a change of the rules means to one person, if it is news to them. */
export function describeRuling(
  before: Rules,
  after: Rules,
  { role, author }: { readonly role: Role; readonly author: string },
): string | null {
  if (role === 'host') return null
  const [hadPen, hasPen] = [before.pens.includes(author), after.pens.includes(author)]
  if (hasPen) return hadPen ? null : 'The host has given you the pen.'
  if (hadPen) return 'The host has taken the pen back.'
  return role === 'edit' && before.frozen && !after.frozen ? THAWED : null
}

/** Makes the page follow what the host decides. */
export function followRulings(editor: Editor): void {
  announceRulings(editor)
  obeySummons(editor)
}

function announceRulings({ session, notices, canEdit }: Editor): void {
  let known = session.rules.peek()
  session.rules.subscribe((rules) => {
    const access = session.access.peek()
    const news = access && describeRuling(known, rules, access)
    known = rules
    if (news) notices.hint(news)
  })
  // A presentation or a race may keep them from drawing all the same.
  effect(() => {
    if (!canEdit.value && notices.current.value?.text === THAWED) notices.show(null)
  })
}

function obeySummons(editor: Editor): void {
  const { session, toolbox, notices } = editor
  const waiting = signal<{ person: Person; view: Area } | null>(null)
  effect(() =>
    session.summons.listen((summons) => {
      waiting.value = summons
    }),
  )
  effect(() => {
    const summons = waiting.value
    // Moving the maze under a stroke would draw a line across it.
    if (!summons || toolbox.isDragging.value) return
    waiting.value = null
    untracked(() => showView(editor, summons.view))
    notices.hint(`${summons.person.name} brought everyone to their view.`)
  })
}

/** Leaves out the host's margins, which would make the maze tiny on a screen of another shape. */
function showView({ shared, mode, viewport }: Editor, view: Area): void {
  const { extent } = gridOf(shared.maze.peek())
  const part = areaOverlap(view, wholeArea(extent))
  mode.peek().leave?.()
  viewport.fit()
  if (part && !sameSize(part, extent)) viewport.showArea(part)
}
