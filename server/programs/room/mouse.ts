// Runs a mouse slowly enough for a room to watch it.

import { setTimeout as sleep } from 'node:timers/promises'
import { fingerprintOf } from '../../../common/maze/fingerprint.ts'
import { type Maze, sameLayout } from '../../../common/maze/maze.ts'
import type { Mouse } from '../../../common/mouse/mouse.ts'
import type { Report } from '../../../common/protocol/program.ts'
import { packTrace } from '../../../common/protocol/trace.ts'
import { counted } from '../../../common/words.ts'
import { type MouseEnding, type MouseOptions, type MouseRun, runMouse } from '../mouse.ts'
import type { Program } from '../process.ts'
import type { ShownProgram } from './shown-program.ts'

/** How long the room sees the end of the run. */
const LINGER_MS = 3000

const VERDICTS: Readonly<Record<MouseEnding['kind'], Report['verdict']>> = {
  exited: 'stops-short',
  aborted: 'stops-short',
  'max-moves': 'stops-short',
  silent: 'timed-out',
  stuck: 'timed-out',
  crashed: 'crashed',
  missing: 'crashed',
  flood: 'crashed',
}

/** The mouse keeps to `maze`, whatever is drawn meanwhile. `speed` is in moves and turns a second. */
export async function showMouse(
  shown: ShownProgram,
  program: Program,
  maze: Maze,
  options: MouseOptions & { readonly speed: number },
): Promise<MouseRun> {
  const { signal } = shown
  const inRoom = shown.maze.peek()
  const about = {
    maze: fingerprintOf(inRoom),
    caution: sameLayout(maze, inRoom) ? undefined : 'It was given another start or other goals.',
  }
  const wait = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {})
  let due = performance.now()
  const run = await runMouse(program, maze, {
    ...options,
    signal,
    async onMotion(mouse) {
      shown.show(() => ({ ...about, ...reportOn(mouse) }))
      // A timer takes at least a millisecond, so a fast mouse makes up for it with later moves.
      due = Math.max(due + 1000 / options.speed, performance.now() - 10)
      if (due > performance.now()) await wait(due - performance.now())
    },
  })
  shown.show(() => ({ ...about, ...reportOn(run.mouse, run.ending) }))
  if (run.ending.kind !== 'missing') await wait(LINGER_MS)
  signal.throwIfAborted()
  return run
}

function reportOn(mouse: Mouse, ending?: MouseEnding): Omit<Report, 'maze'> {
  const { width, height } = mouse.maze
  const state = mouse.state()
  const { packed } = packTrace((most) => ({
    width,
    height,
    mouse: {
      position: state.position,
      heading: state.heading,
      visited: Int32Array.from(state.visited.slice(-most)),
      foundWalls: state.foundWalls.slice(-most),
      markedWalls: state.markedWalls.slice(-most),
      crashes: state.crashes.slice(-most).map(({ position }) => position),
      colours: state.colours.slice(-most),
      texts: state.texts.slice(-most),
    },
  }))
  const counts = `${counted(state.moves, 'move')}, ${counted(state.crashes.length, 'crash', 'crashes')}.`
  const score = state.reached && `Score: ${state.stats.score}.`
  const unfinished = ending ? VERDICTS[ending.kind] : 'running'
  return {
    verdict: state.reached ? 'reached' : unfinished,
    message: [counts, score, ending?.message].filter(Boolean).join(' '),
    notes: [],
    trace: packed,
  }
}
