import { brush } from './brush.ts'
import { eraser } from './eraser.ts'
import { extraGoal } from './extra-goal.ts'
import { fill } from './fill.ts'
import { hand } from './hand.ts'
import { markerTool } from './marker.ts'
import { point } from './point.ts'
import { select } from './select.ts'
import { shapeTool } from './shape.ts'
import type { Tool } from './tool.ts'

export interface ListedTool extends Tool {
  readonly label: string
  /** The letter that picks it. */
  readonly key: string
  /** Whether it is in sight before "More tools" is opened. */
  readonly isBasic?: true
}

export const TOOLS = {
  brush: { ...brush, label: 'Brush', key: 'B', isBasic: true },
  eraser: { ...eraser, label: 'Eraser', key: 'E', isBasic: true },
  start: { ...markerTool('start'), label: 'Start', key: 'S', isBasic: true },
  goal: { ...markerTool('goal'), label: 'Goal', key: 'G', isBasic: true },
  teleporter: { ...markerTool('teleporter'), label: 'Teleporter', key: 'T', isBasic: true },
  landing: { ...markerTool('landing'), label: 'Landing', key: 'L', isBasic: true },
  line: { ...shapeTool('line'), label: 'Line', key: 'N' },
  outline: { ...shapeTool('outline'), label: 'Rectangle', key: 'R' },
  box: { ...shapeTool('box'), label: 'Filled rectangle', key: 'X' },
  fill: { ...fill, label: 'Flood fill', key: 'F' },
  extraGoal: { ...extraGoal, label: 'Add or remove a goal', key: 'A' },
  select: { ...select, label: 'Select', key: 'V' },
  hand: { ...hand, label: 'Pan', key: 'H' },
  point: { ...point, label: 'Point', key: 'P' },
} satisfies Record<string, ListedTool>

export type ToolName = keyof typeof TOOLS

export const TOOL_LIST = Object.entries(TOOLS) as [ToolName, ListedTool][]
