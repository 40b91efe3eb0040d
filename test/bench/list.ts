/**
 * Each name is a file in benchmarks/, whose default export is a generator of rows (harness/row.ts).
 * It gets a process of its own, which is stopped after so many seconds.
 */
export const BENCHMARKS = {
  solve: { seconds: 400 },
  queries: { seconds: 600 },
  edit: { seconds: 300 },
  growth: { seconds: 120 },
  wilson: { seconds: 60 },
  stroke: { seconds: 240 },
  frames: { seconds: 240 },
  grids: { seconds: 300 },
  pauses: { seconds: 400 },
  crowd: { seconds: 180 },
  latency: { seconds: 60 },
  servers: { seconds: 180 },
  join: { seconds: 120 },
  history: { seconds: 400 },
  undo: { seconds: 240 },
  neighbour: { seconds: 180 },
  capacity: { seconds: 240 },
  laptop: { seconds: 180 },
  groups: { seconds: 180 },
  load: { seconds: 60 },
  runner: { seconds: 400 },
  shrinking: { seconds: 400 },
}
