import { type TableRow, writeTable } from '../../../common/export/table.ts'
import type { RaceResults, RaceWalk } from '../../../common/protocol/lesson.ts'
import type { RouteLength } from '../../../common/solve/route.ts'
import { formatNumber } from '../../../common/words.ts'
import { fullName, tagNamesakes } from '../../widgets/names.ts'

export interface Standing extends RaceWalk {
  /** Shared by walks of equal cost. Null for whoever did not arrive. */
  readonly place: number | null
}

export function whatDecides(hasCosts: boolean): string {
  return hasCosts ? 'The least cost wins, not the fewest steps.' : 'The fewest steps win.'
}

/** How a finished walk compares with the best. */
export function compareWalk(cost: number, best: RouteLength, hasCosts: boolean): string {
  const excess = formatNumber(cost - best.cost)
  if (cost <= best.cost) return hasCosts ? 'least cost' : 'shortest'
  return hasCosts ? `costs ${excess} more` : `${excess} longer`
}

export function standingsOf({ walks }: RaceResults): Standing[] {
  const tags = tagNamesakes(walks)
  return walks.map((walk) => ({
    ...walk,
    name: fullName(walk.name, tags.get(walk.author)),
    place: walk.hasArrived ? walks.findIndex(({ cost }) => cost === walk.cost) + 1 : null,
  }))
}

export function resultsAsCsv(results: RaceResults): string {
  const least = results.shortest?.cost ?? null
  const rows = standingsOf(results).map(
    ({ name, place, hasArrived, steps, cost }): TableRow => [
      name,
      place,
      hasArrived ? 'yes' : 'no',
      steps,
      cost,
      least,
    ],
  )
  return writeTable([['Name', 'Place', 'Arrived', 'Steps', 'Cost', 'Least possible cost'], ...rows])
}
