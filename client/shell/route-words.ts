import { describeRoute, explainNoRoute } from '../../common/solve/describe.ts'
import type { RouteLength } from '../../common/solve/route.ts'
import { counted, formatNumber } from '../../common/words.ts'
import type { Workspace } from '../editor/workspace.ts'

// The status line in words, for the eye and for a screen reader alike.

export const HIDDEN = 'Solution hidden'

export function routeHeadline({ routes, hidesSolution }: Workspace): string {
  if (hidesSolution.value) return HIDDEN
  if (!routes.isCurrent.value) return 'Solving…'
  const route = routes.solution.value?.route
  return route ? describeRoute(route) : 'No route'
}

/** Continues the headline. */
export function routeDetail({ routes, shared, insights, hidesSolution }: Workspace): string {
  if (hidesSolution.value || !routes.isCurrent.value) return ''
  const route = routes.solution.value?.route
  if (route) return route.jumpAt === null ? '' : ' through the teleporter'
  const walls = insights.fewestWalls.value
  const count = walls?.isCurrent ? walls.value.cells.length + walls.value.edges.length : 0
  const remedy =
    count > 0 ? `. Remove the ${count === 1 ? 'marked wall' : counted(count, 'marked wall')}.` : ''
  return `: ${explainNoRoute(shared.maze.value)}${remedy}`
}

/** `40 → 44`. Where terrain is involved it is the cost that the route minimises, so that is compared. */
export function describeChange(before: RouteLength | null, after: RouteLength | null): string {
  const byCost = [before, after].some((length) => length && length.cost !== length.steps)
  const amount = (length: RouteLength | null): string =>
    length ? formatNumber(length.cost) : 'no route'
  const same = before?.cost === after?.cost ? ', another way' : ''
  return `${byCost ? 'cost ' : ''}${amount(before)} → ${amount(after)}${same}`
}

export function nameAuthors(
  { session: { people } }: Workspace,
  authors: readonly string[],
): string {
  const names = authors.map((author) =>
    author === people.me.value?.author ? 'You' : (people.withAuthor(author)?.name ?? 'Someone'),
  )
  return names.length > 2
    ? counted(names.length, 'person', 'people')
    : names.join(' and ') || 'Someone'
}
