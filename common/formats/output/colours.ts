// Exported PNG files are read back by these exact colours, so they never change.

export const COLOURS = {
  floor: '#ffffff',
  wall: '#111827',
  start: '#fcd34d',
  goal: '#c4b5fd',
  teleporter: '#dc2626',
  landing: '#16a34a',
  route: '#2563eb',
  letter: '#4c1d95',
} as const

/** For costs 2 to 9. */
export const COST_COLOURS = [
  '#f7efe0',
  '#f1e5ce',
  '#ebdbbc',
  '#e5d1aa',
  '#dfc798',
  '#d9bd86',
  '#d3b374',
  '#cda962',
]

/** What is drawn over the cells. They are unusual colours, which another program's picture lacks. */
export const INKS = {
  route: COLOURS.route,
  paleRoute: '#c1dcf0',
  step: '#1d3fa4',
  cost: '#231d36',
  jump: '#db2729',
} as const

/** Around the maze in a PNG. They look like floor and wall. */
export const MARGIN_COLOUR = '#fefffd'
export const BORDER_COLOUR = '#121728'

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16))
}
