// What the room is told of one run of a solver.

import type { PathCheck } from '../../../common/check/check.ts'
import type { Size } from '../../../common/maze/geometry.ts'
import type { Report } from '../../../common/protocol/program.ts'
import { packTrace } from '../../../common/protocol/trace.ts'
import { counted } from '../../../common/words.ts'

/** A path deflates far better than a log of visits, and matters more. */
const PATH_CELLS_A_VISIT = 4

export function withPath(report: Report, { width, height }: Size, check: PathCheck): Report {
  const { cells, numbers, legalCells, wrongTurn } = check
  const visited = check.visited ?? new Int32Array()
  const { packed, most } = packTrace((most) => ({
    width,
    height,
    solver: {
      cells: cells.subarray(0, PATH_CELLS_A_VISIT * most),
      numbers: numbers.subarray(0, PATH_CELLS_A_VISIT * most),
      legalCells,
      wrongTurn,
      visited: visited.subarray(0, most),
      isLogCut: visited.length > most,
    },
  }))
  const cuts = [
    cells.length > PATH_CELLS_A_VISIT * most &&
      `Only the first ${counted(PATH_CELLS_A_VISIT * most, 'cell')} of its path are drawn.`,
    visited.length > most && `Only its first ${counted(most, 'visit')} can be replayed.`,
  ]
  return {
    ...report,
    trace: packed,
    notes: [...cuts.filter((cut) => cut !== false), ...report.notes],
  }
}
