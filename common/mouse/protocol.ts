// The text protocol of mackorone/mms: a command a line, and for some of them a line in answer.

import { indexOf, isInBounds } from '../maze/geometry.ts'
import { isMouseColour } from './colours.ts'
import { flipped, type Heading } from './half-cells.ts'
import type { Mouse } from './mouse.ts'
import type { MouseStats } from './stats.ts'

export type Reply =
  /** A move, a turn or a reset is a `motion`, even if it leaves the mouse where it was. */
  | { readonly kind: 'motion' | 'question'; readonly answer: string }
  | { readonly kind: 'drawing' | 'invalid'; readonly answer?: undefined }

interface Command {
  /** The numbers of words that may follow its name. */
  readonly counts: readonly number[]
  run(mouse: Mouse, words: readonly string[]): Reply
}

const MAX_TEXT_LENGTH = 10
const SIDES: ReadonlyMap<string, Heading> = new Map(Object.entries({ n: 0, e: 2, s: 4, w: 6 }))
/** Mice parse these as integers, so a half cell is rounded down. */
const WHOLE_STAT = /^(total|best-run|current-run)-distance$/
/** Its text is the rest of the line, spaces and all. */
const SET_TEXT = /^setText +(\S+) +(\S+)(?: (.*))?$/s

const INVALID: Reply = { kind: 'invalid' }
const DRAWN: Reply = { kind: 'drawing' }
const ACK: Reply = { kind: 'motion', answer: 'ack' }
const CRASH: Reply = { kind: 'motion', answer: 'crash' }

const COMMANDS: Readonly<Record<string, Command>> = {
  mazeWidth: bare(({ maze }) => answer(maze.width)),
  mazeHeight: bare(({ maze }) => answer(maze.height)),

  wallFront: sense(0),
  wallFrontRight: sense(1),
  wallRight: sense(2),
  wallBackRight: sense(3),
  wallBack: sense(4),
  wallBackLeft: sense(-3),
  wallLeft: sense(-2),
  wallFrontLeft: sense(-1),

  moveForward: advance(2),
  moveForwardHalf: advance(1),
  turnRight: turn(2),
  turnRight90: turn(2),
  turnRight45: turn(1),
  turnLeft: turn(-2),
  turnLeft90: turn(-2),
  turnLeft45: turn(-1),

  setWall: markWall(true),
  clearWall: markWall(false),
  setColor: onCell(1, ({ colours }, cell, letter) =>
    isMouseColour(letter) ? draw(() => colours.set(cell, letter)) : INVALID,
  ),
  clearColor: onCell(0, ({ colours }, cell) => draw(() => colours.delete(cell))),
  clearAllColor: bare(({ colours }) => draw(() => colours.clear())),
  setText: onCell(1, ({ texts }, cell, text) => {
    const shown = text.replace(/[^ -~]/gu, '?').slice(0, MAX_TEXT_LENGTH)
    return draw(() => (shown ? texts.set(cell, shown) : texts.delete(cell)))
  }),
  clearText: onCell(0, ({ texts }, cell) => draw(() => texts.delete(cell))),
  clearAllText: bare(({ texts }) => draw(() => texts.clear())),

  wasReset: bare((mouse) => answer(mouse.isResetPressed)),
  ackReset: bare((mouse) => {
    mouse.reset()
    return ACK
  }),
  getStat: {
    counts: [1],
    run({ stats }: Mouse, [name]: readonly string[]): Reply {
      if (!Object.hasOwn(stats, name)) return INVALID
      const value = stats[name as keyof MouseStats] ?? -1
      return answer(WHOLE_STAT.test(name) ? Math.floor(value) : value)
    },
  },
}

/** Carries out one line, given without its line end. An invalid one does nothing. */
export function execute(mouse: Mouse, line: string): Reply {
  const [isText, x, y, text = ''] = SET_TEXT.exec(line) ?? []
  const [name, ...words] = isText ? ['setText', x, y, text] : line.split(' ').filter(Boolean)
  if (!Object.hasOwn(COMMANDS, name)) return INVALID
  const { counts, run } = COMMANDS[name]
  return counts.includes(words.length) ? run(mouse, words) : INVALID
}

function answer(value: number | boolean): Reply {
  return { kind: 'question', answer: String(value) }
}

function draw(change: () => void): Reply {
  change()
  return DRAWN
}

function integer(word: string): number | null {
  return /^[+-]?\d+$/.test(word) ? Number(word) : null
}

/** As in mms, a distance that is no integer is 0. Its command is still answered. */
function distance([word = '1']: readonly string[]): number {
  return integer(word) ?? 0
}

function bare(run: (mouse: Mouse) => Reply): Command {
  return { counts: [0], run }
}

function sense(eighths: number): Command {
  return {
    counts: [0, 1],
    run: (mouse, words) => answer(mouse.senses(eighths, Math.max(1, distance(words)))),
  }
}

function advance(halfSteps: number): Command {
  return {
    counts: [0, 1],
    run: (mouse, words) => (mouse.advance(halfSteps * distance(words)) ? ACK : CRASH),
  }
}

function turn(eighths: number): Command {
  return bare((mouse) => {
    mouse.turn(eighths)
    return ACK
  })
}

/** A command whose first two words name a cell, and are followed by `further` words. */
function onCell(further: 0 | 1, run: (mouse: Mouse, cell: number, word: string) => Reply): Command {
  return {
    counts: [2 + further],
    run(mouse: Mouse, [x, y, word]: readonly string[]): Reply {
      const { maze } = mouse
      const point = flipped(maze, [integer(x) ?? -1, integer(y) ?? -1])
      return isInBounds(maze, point) ? run(mouse, indexOf(maze, point), word) : INVALID
    },
  }
}

function markWall(isShown: boolean): Command {
  return onCell(1, (mouse, cell, letter) => {
    const side = SIDES.get(letter.toLowerCase())
    return side === undefined ? INVALID : draw(() => mouse.markWall(cell, side, isShown))
  })
}
