import type { Paint } from '../../../common/document/change.ts'
import type { Action, Entry } from '../../../common/document/edit.ts'
import { cellInk, INSIDE_INK, inked, OUTSIDE_INK } from '../../../common/document/ink.ts'
import { forEachSpan } from '../../../common/document/paint.ts'
import { FLOOR } from '../../../common/maze/cell.ts'
import { type Area, areaBetween, type Size } from '../../../common/maze/geometry.ts'

/** Who did what at a moment. It leaves out the edit's cells, which can be megabytes. */
export interface EditSummary {
  readonly author: string
  /** Seconds since 1970, by the author's own clock. */
  readonly time: number
  /** Continues the author's name. */
  readonly words: string
  /** The author whose name continues the words. */
  readonly target: string | null
  /** Where the gesture ended, if it was in one place. */
  readonly area: Area | null
}

export function summariseEdit({ author, time, action }: Entry, maze: Size): EditSummary {
  const target = action.type === 'revert' ? action.author : null
  return { author, time, words: describe(action, maze), target, area: locate(action) }
}

function locate(action: Action): Area | null {
  if (action.type === 'paint') {
    const { x, y, width, height } = action
    return { x, y, width, height }
  }
  if (action.type !== 'place') return null
  const cell =
    action.teleporter ?? action.landing ?? action.start ?? (action.addGoals ?? action.goals)?.[0]
  return cell ? areaBetween(cell, cell) : null
}

function describe(action: Action, maze: Size): string {
  switch (action.type) {
    case 'paint':
      return describePaint(action, maze)
    case 'place':
      if (action.teleporter) return 'moved the teleporter'
      if (action.landing) return 'moved the landing'
      return action.start ? 'moved the start' : 'changed the goals'
    case 'resize':
      return `resized the maze to ${action.width}×${action.height}`
    case 'replace':
      return 'replaced the maze'
    case 'remove-teleporter':
      return 'removed the teleporter'
    case 'moves':
      return action.moves === 8 ? 'allowed diagonal moves' : 'took diagonal moves away'
    case 'rename':
      return 'changed the title'
    case 'undo':
      return 'undid an edit'
    case 'redo':
      return 'redid an edit'
    case 'revert':
      return 'reverted the edits of'
  }
}

function describePaint(paint: Paint, maze: Size): string {
  let [draws, reshapes, cleared] = [false, false, 0]
  forEachSpan(paint, (_x, _y, length, ink) => {
    reshapes ||= ink === OUTSIDE_INK || ink === INSIDE_INK
    draws ||= inked(FLOOR, ink) !== FLOOR
    if (ink === cellInk(FLOOR)) cleared += length
  })
  if (reshapes) return 'changed the shape'
  if (draws) return 'drew'
  return cleared >= maze.width * maze.height ? 'cleared the maze' : 'erased'
}
