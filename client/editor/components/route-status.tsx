import type { JSX } from 'preact'
import { describeRoute, explainNoRoute } from '../../../common/solve/describe.ts'
import type { RouteLength } from '../../../common/solve/route.ts'
import { counted, formatNumber } from '../../../common/words.ts'
import type { Editor } from '../editor.ts'
import { useEditor } from './context.tsx'

// The status line in words, for the eye and for a screen reader alike.

export const HIDDEN = 'Solution hidden'

export function RouteStatus(): JSX.Element {
  const editor = useEditor()
  const { routes } = editor
  const isHidden = editor.hidesSolution.value
  const change = isHidden ? null : routes.change.value
  const state =
    routes.isCurrent.value && !isHidden ? (editor.hasNoRoute.value ? 'none' : 'found') : 'unknown'
  return (
    <div class="route-status" data-state={state}>
      <p data-testid="route">
        <strong>{routeHeadline(editor)}</strong>
        <span>{routeDetail(editor)}</span>
      </p>
      {change && (
        <p class="route-change" data-testid="route-change">
          <bdi>{nameAuthors(editor, change.authors)}</bdi>:{' '}
          <b>{describeChange(change.before, change.after)}</b>
        </p>
      )}
    </div>
  )
}

export function routeHeadline({ routes, hidesSolution }: Editor): string {
  if (hidesSolution.value) return HIDDEN
  if (!routes.isCurrent.value) return 'Solving…'
  const route = routes.solution.value?.route
  return route ? describeRoute(route) : 'No route'
}

/** Continues the headline. */
export function routeDetail({ routes, shared, extensions, hidesSolution }: Editor): string {
  if (hidesSolution.value || !routes.isCurrent.value) return ''
  const route = routes.solution.value?.route
  if (route) return route.jumpAt === null ? '' : ' through the teleporter'
  const advice = extensions.value.map(({ routeAdvice }) => routeAdvice?.() ?? '').join('')
  return `: ${explainNoRoute(shared.maze.value)}${advice && `. ${advice}`}`
}

/** `40 → 44`. Where terrain is involved it is the cost that the route minimises, so that is compared. */
function describeChange(before: RouteLength | null, after: RouteLength | null): string {
  const byCost = [before, after].some((length) => length && length.cost !== length.steps)
  const amount = (length: RouteLength | null): string =>
    length ? formatNumber(length.cost) : 'no route'
  const same = before?.cost === after?.cost ? ', another way' : ''
  return `${byCost ? 'cost ' : ''}${amount(before)} → ${amount(after)}${same}`
}

function nameAuthors({ session: { people } }: Editor, authors: readonly string[]): string {
  const names = authors.map((author) =>
    author === people.me.value?.author ? 'You' : (people.withAuthor(author)?.name ?? 'Someone'),
  )
  return names.length > 2
    ? counted(names.length, 'person', 'people')
    : names.join(' and ') || 'Someone'
}
