import type { ComponentChildren, JSX } from 'preact'
import type { Maze } from '../../../common/maze/maze.ts'
import { sameLayout } from '../../../common/maze/maze.ts'
import { describeRoute, explainNoRoute } from '../../../common/solve/describe.ts'
import type { Route, RouteLength } from '../../../common/solve/route.ts'
import { counted, formatNumber } from '../../../common/words.ts'
import { Name } from '../../widgets/name.tsx'
import type { Editor } from '../editor.ts'
import { useEditor } from './context.tsx'

/** The status line in words, for the eye and for a screen reader alike. */
export interface RouteWords {
  readonly headline: string
  /** Continues the headline. */
  readonly detail: string
  readonly state: 'unknown' | 'found' | 'none'
}

/** `route` is undefined while the maze is being solved. */
export function wordsFor(
  maze: Maze,
  route: Route | null | undefined,
  isHidden: boolean,
): RouteWords {
  if (isHidden || route === undefined)
    return { headline: isHidden ? 'Solution hidden' : 'Solving…', detail: '', state: 'unknown' }
  if (!route) return { headline: 'No route', detail: `: ${explainNoRoute(maze)}`, state: 'none' }
  const detail = route.jumpAt === null ? '' : ' through the teleporter'
  return { headline: describeRoute(route), detail, state: 'found' }
}

export function currentRouteWords(editor: Editor): RouteWords {
  const { routes, shared, extensions, hidesSolution } = editor
  const route = routes.isCurrent.value ? routes.solution.value?.route : undefined
  const words = wordsFor(shared.maze.value, route, hidesSolution.value)
  // A mode may hold an earlier maze on the screen.
  const isOfAnother =
    editor.mode.value.maze?.value && !sameLayout(editor.shownMaze.value, shared.maze.value)
  if (isOfAnother && words.state !== 'unknown')
    return { ...words, detail: ' in the room’s newer maze' }
  const advice = extensions.value.map(({ routeAdvice }) => routeAdvice?.() ?? '').join('')
  return advice && words.state === 'none'
    ? { ...words, detail: `${words.detail}. ${advice}` }
    : words
}

interface RouteLineProps extends RouteWords {
  readonly testId: string
  readonly children?: ComponentChildren
}

export function RouteLine(props: RouteLineProps): JSX.Element {
  const { headline, detail, state, testId, children } = props
  return (
    <div class="route-status" data-state={state}>
      <p data-testid={testId}>
        <strong>{headline}</strong>
        <span>{detail}</span>
      </p>
      {children}
    </div>
  )
}

export function RouteStatus(): JSX.Element {
  const editor = useEditor()
  const change = editor.hidesSolution.value ? null : editor.routes.change.value
  return (
    <RouteLine testId="route" {...currentRouteWords(editor)}>
      {change && (
        <p class="route-change" data-testid="route-change">
          <Name>{nameAuthors(editor, change.authors)}</Name>
          <span>
            : <b>{describeChange(change.before, change.after)}</b>
          </span>
        </p>
      )}
    </RouteLine>
  )
}

/** `40 → 44`. Where terrain is involved it is the cost that the route minimises, so that is compared. */
function describeChange(before: RouteLength | null, after: RouteLength | null): string {
  const byCost = [before, after].some((length) => length && length.cost !== length.steps)
  const amount = (length: RouteLength | null): string =>
    length ? formatNumber(length.cost) : 'no route'
  const same = before?.cost === after?.cost ? ', another way' : ''
  return `${byCost ? 'cost ' : ''}${amount(before)} → ${amount(after)}${same}`
}

/** Two names would not fit, and cutting them short could lose a tag. */
function nameAuthors(editor: Editor, authors: readonly string[]): string {
  const { people } = editor.session
  if (authors.length > 1) return counted(authors.length, 'person', 'people')
  if (authors[0] === editor.shared.author) return 'You'
  const person = people.withAuthor(authors[0])
  return person ? editor.nameOf(person) : 'Someone'
}
