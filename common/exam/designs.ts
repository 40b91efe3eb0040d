// The mazes that are drawn to show one kind of bug each, each on as few cells as that takes.

import { FLOOR, SOLID, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { blankMaze, type Maze } from '../maze/maze.ts'
import type { Assignment } from './assignment.ts'
import { repeating, upTo, withLines } from './lines.ts'

/**
 * Rows, with a space between them. Among blocks, `#` is a wall and the ends are the corners. Among
 * thin walls, a cell has `|` for one on its right, `_` for one below and `J` for both, and `>` marks
 * the rows of the entrance and the exit. The maze keeps its point at any larger size if the column
 * `x` and the row `y` are repeated. Without those it has only its own size.
 */
type Drawing = readonly [rows: string, x?: number, y?: number]

/** Blocks with a teleporter, blocks without one, and thin walls. */
export type Family = 'tiles' | 'blocks' | 'thin'

export interface Design extends Partial<Record<Family, Drawing>> {
  readonly name: string
  readonly purpose: string
}

/** The most telling come first, for a set that is cut short. */
export const DESIGNS: readonly Design[] = [
  {
    name: 'open',
    purpose: 'There are no walls.',
    tiles: ['.... .T.. ..L. ....', 0, 0],
    blocks: ['.... .... .... ....', 0, 0],
    thin: ['>.... .... .... ....>', 0, 0],
  },
  {
    name: 'two-by-two',
    purpose: 'No maze is smaller.',
    tiles: ['.T L.'],
    blocks: ['.. ..'],
    thin: ['>.. ..>'],
  },
  {
    name: 'no-route',
    purpose: 'Walls cut the goal off.',
    tiles: ['.T.. ..L. ...# ..#.', 0, 0],
    blocks: ['... ..# .#.', 0, 0],
    thin: ['>.|_> ... ...', 0, 0],
  },
  {
    name: 'must-go-up',
    purpose: 'Every route has a move up.',
    tiles: ['.#.. T... .... L#..', 1, 0],
    blocks: ['.#... .#... ...#. ..#.. ...#.', 0, 0],
    thin: ['_..> >|.. ...', 0, 0],
  },
  {
    name: 'must-go-left',
    purpose: 'Every route has a move left.',
    tiles: ['.#.L T..# .... ....', 1, 0],
    blocks: ['..... #..#. .##.. ....# .....', 0, 0],
    thin: ['>__. .._ ...>', 0, 0],
  },
  {
    name: 'teleporter-essential',
    purpose: 'The only route is through the teleporter.',
    tiles: ['.#L T#. #..', 0, 0],
  },
  {
    name: 'teleporter-useless',
    purpose: 'The route through the teleporter is longer than walking.',
    tiles: ['... #.T L..', 0, 0],
  },
  {
    name: 'teleporter-trap',
    purpose: 'There is no way on from the landing.',
    tiles: ['.#L ..T ...', 0, 0],
  },
  {
    name: 'teleporter-one-way',
    purpose: 'A jump from L to T would be a shortcut, but there is no such jump.',
    tiles: ['.L. ..T ...', 0, 0],
  },
  {
    name: 'teleporter-in-the-way',
    purpose: 'There is no route, because nobody walks through T.',
    tiles: ['.L. ..# .T.', 0, 0],
  },
  {
    name: 'teleporter-saves-one-step',
    purpose: 'The jump is free. If it counted as a step, walking would be as short.',
    tiles: ['... TL. ...', 2, 0],
  },
  {
    name: 'landing-reached-twice',
    purpose: 'Walking reaches L sooner than the jump does.',
    tiles: ['... .LT ...', 0, 0],
  },
  {
    name: 'landing-on-the-way',
    purpose: 'The route walks over L, which is ordinary floor.',
    tiles: ['.L T.'],
  },
  {
    name: 'tempting-detour',
    purpose: 'Always heading for the goal gives a longer path.',
    tiles: ['... ..L T..', 0, 0],
    blocks: ['..... ..... ..... ....# .....', 0, 0],
    thin: ['>._. .._ ...>', 0, 0],
  },
  {
    name: 'long-way-round',
    purpose: 'A depth-first search finds a longer path first.',
    tiles: ['..T L.. ...', 1, 0],
    blocks: ['..... ..... ..... ..... ...#.', 0, 0],
    thin: ['>..> ..', 0, 0],
  },
  {
    name: 'along-the-top',
    purpose: 'Going round by the bottom row gives a longer path.',
    tiles: ['.TL ... ...', 0, 1],
    thin: ['>... ...> ...', 0, 2],
  },
  {
    name: 'straight-across',
    purpose: 'The exit faces the entrance.',
    thin: ['.. >..>', 0, 0],
  },
  {
    name: 'tie-right-or-down',
    purpose: 'Moving right and moving down are equally short.',
    tiles: ['..T ... L..', 1, 1],
    blocks: ['... ... ...', 0, 0],
    thin: ['>... ... ...>', 0, 0],
  },
  {
    name: 'tie-down-or-left',
    purpose: 'Moving down and moving left are equally short.',
    tiles: ['.T.L .... ...# ....', 0, 0],
    blocks: ['...... ...#.. .##... #....# ....#. ......', 0, 0],
    thin: ['>_|.. .|..> .J.. ....', 0, 0],
  },
  {
    name: 'tie-left-or-up',
    purpose: 'Moving left and moving up are equally short.',
    tiles: ['..... T.... ..L#. ..#.. .....', 0, 0],
    blocks: ['.#.... .#.##. .#..#. .#..#. .##.#. ....#.', 0, 0],
    thin: ['..__> .... __.. >....', 0, 0],
  },
  {
    name: 'tie-right-or-up',
    purpose: 'Moving right and moving up are equally short.',
    tiles: ['.#T. ...L .... ....', 2, 0],
    blocks: ['.#.... ....#. ....#. ...#.. ...#.. ..#...', 0, 0],
    thin: ['..> >..', 0, 0],
  },
  {
    name: 'tie-right-or-left',
    purpose: 'Moving right and moving left are equally short.',
    tiles: ['..#. #.#L T... ....'],
    thin: ['..._> .__. _... >.|..'],
  },
  {
    name: 'tie-down-or-up',
    purpose: 'Moving down and moving up are equally short.',
    tiles: ['.#.T .... ...L ....', 0, 3],
    thin: ['... >|..> ...', 0, 0],
  },
  {
    name: 'down-the-last-column',
    purpose: 'Every route uses the last column before it reaches the goal.',
    tiles: ['.L. ... .T.', 0, 0],
    blocks: ['.. #.', 0, 0],
    thin: ['>|.> ..', 0, 0],
  },
  {
    name: 'along-the-last-row',
    purpose: 'Every route uses the last row before it reaches the goal.',
    tiles: ['.T# L.# ...', 0, 0],
    blocks: ['.# ..', 0, 0],
    thin: ['>|. ..>', 0, 0],
  },
  {
    name: 'back-to-the-first-column',
    purpose: 'Every route returns to the first column.',
    tiles: ['.... #..# T.#L ..#.', 0, 0],
    blocks: ['..... #.... ..#.. .#.## .....', 1, 0],
    thin: ['>_.. .__ ...>', 1, 0],
  },
  {
    name: 'back-to-the-first-row',
    purpose: 'Every route moves up into the first row.',
    tiles: ['.T... ...#. ..#.. ..L#. ..#..', 0, 1],
    blocks: ['.#... ...#. ..#.. .#... .#...', 0, 1],
    thin: ['._> >..', 0, 1],
  },
  {
    name: 'wall-on-the-right',
    purpose: 'Moving right through a wall would be a shortcut.',
    tiles: ['.#T ..L ...', 0, 0],
  },
  {
    name: 'wall-below',
    purpose: 'Moving down through a wall would be a shortcut.',
    tiles: ['... #.L T..', 0, 0],
    thin: ['>.._ .|.> ...', 0, 0],
  },
  {
    name: 'wall-on-the-left',
    purpose: 'Moving left through a wall would be a shortcut.',
    tiles: ['.... #... T#.L ....', 1, 0],
    blocks: ['...... ...... .#.##. #.#... ....## ......', 0, 0],
    thin: ['..._> _.J. |__. >....', 0, 0],
  },
  {
    name: 'wall-above',
    purpose: 'Moving up through a wall would be a shortcut.',
    tiles: ['.#T. ..#. ...L ....', 2, 0],
    blocks: ['...#.. ..#... ...#.. ..#... ..#.#. ....#.', 0, 0],
  },
  {
    name: 'no-route-right-edge',
    purpose: 'There is no route, unless the right edge wraps round to the left.',
    tiles: ['..... #.... .#TL. ...## .....', 0, 0],
    blocks: ['..... #.... .#.#. ..#.# .....', 0, 0],
  },
  {
    name: 'no-route-bottom-edge',
    purpose: 'There is no route, unless the bottom edge wraps round to the top.',
    tiles: ['.#... ..#.. ..T.. ...#. ..L#.', 0, 0],
    blocks: ['.#... ..#.. ..#.. ...#. ...#.', 0, 0],
  },
  {
    name: 'no-route-start-shut-in',
    purpose: 'No move is possible.',
    tiles: ['.#T #L. ...', 1, 1],
    blocks: ['.# #.', 1, 1],
    thin: ['>J. ..>', 1, 1],
  },
  {
    name: 'no-route-wall-on-goal',
    purpose: 'A wall covers the goal.',
    tiles: ['.T L#', 0, 0],
  },
]

/**
 * No row of these ends in an empty field, which takes a landing on the goal. They tell a program
 * that drops such fields from one that fails for another reason, and they earn no marks.
 */
export const FULL_ROWS: readonly Drawing[] = [
  ['.T .L', 0, 0],
  ['.# TL', 0, 0],
  ['..# ..# .TL', 0, 0],
]

const CELLS: Readonly<Record<string, number>> = {
  '#': SOLID,
  '|': FLOOR | WALL_RIGHT,
  _: FLOOR | WALL_BELOW,
  J: FLOOR | WALL_RIGHT | WALL_BELOW,
}

/** Null if the drawing cannot have that size. */
export function drawnMaze([text, x, y]: Drawing, size?: number): Maze | null {
  const rows = text.split(' ')
  const side = rows.length
  const symbols = [...text.replace(/[ >]/g, '')]
  const entrance = rows.findIndex((row) => row.startsWith('>'))
  const exit = rows.findIndex((row) => row.endsWith('>'))
  const maze: Maze = {
    ...blankMaze(entrance < 0 ? 'block' : 'thin', side, side),
    cells: Uint8Array.from(symbols, (symbol) => CELLS[symbol] ?? FLOOR),
    ...(entrance >= 0 && { start: entrance * side, goals: [exit * side + side - 1] }),
    teleporter: text.includes('T')
      ? { from: symbols.indexOf('T'), to: symbols.indexOf('L') }
      : null,
  }
  if (size === undefined || size === side) return maze
  if (size < side || x === undefined || y === undefined) return null
  return withLines(maze, repeating(upTo(side), x, size), repeating(upTo(side), y, size))
}

/** One corridor that crosses the whole maze again and again. */
export function windingMaze({ kind, allows }: Assignment, side: number): Maze {
  const teleporter = allows.has('teleporter') ? { from: 1, to: 2 } : null
  const maze = { ...blankMaze(kind, side, side), teleporter }
  const [first, stride, wall] = kind === 'thin' ? [0, 1, FLOOR | WALL_BELOW] : [1, 2, SOLID]
  for (let y = first, turn = 0; y < side - 1; y += stride, turn++) {
    maze.cells.fill(wall, y * side, (y + 1) * side)
    maze.cells[y * side + (turn % 2 === 0 ? side - 1 : 0)] = FLOOR
  }
  return maze
}
