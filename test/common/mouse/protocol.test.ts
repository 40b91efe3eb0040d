import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CLOCKWISE } from '../../../common/maze/direction.ts'
import { isSolid } from '../../../common/maze/maze.ts'
import { move, NOWHERE } from '../../../common/maze/moves.ts'
import { Mouse } from '../../../common/mouse/mouse.ts'
import { execute } from '../../../common/mouse/protocol.ts'
import { mouseWarnings } from '../../../common/mouse/warnings.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'
import { posted, SMALL_CONTEST } from '../../support/micromouse.ts'

const STAIRS = posted(`
  o---o---o---o---o
  |       |     G |
  o   o---o   o---o
  |   |       |   |
  o---o   o---o   o
  |       |       |
  o   o---o   o   o
  | S |           |
  o---o---o---o---o`)
const CORRIDOR = drawn('G# .# .# .# .# S#')

/** `say` takes commands parted by commas, and returns the answers parted by spaces. */
function mouseIn(maze) {
  const mouse = new Mouse(maze)
  const say = (lines) =>
    lines
      .split(', ')
      .flatMap((line) => execute(mouse, line).answer ?? [])
      .join(' ')
  return { mouse, say }
}

test('the mouse begins in the middle of the start, facing north', () => {
  const { mouse, say } = mouseIn(CORRIDOR)
  expect(say('mazeWidth, mazeHeight')).toBe('2 6')
  expect(say('wallFront, wallRight, wallBack, wallLeft')).toBe('false true true true')
  expect(mouse.state()).toMatchObject({ position: [1, 11], heading: 0, visited: [10] })
  expect(mouse.state().foundWalls.join(' ')).toBe('2,11 1,12 0,11')
})

test('a sensor reaches as many half steps as it is told, and at least one', () => {
  const { mouse, say } = mouseIn(STAIRS)
  expect(say('wallFront 2, wallFront 0, wallLeft 0, wallLeft far')).toBe('false false true true')
  expect(say('wallFront 3, wallFront 99999999999999999999')).toBe('true true')
  expect(mouse.state().foundWalls.join(' ')).toBe('0,7 1,4')
})

test('posts block the diagonals of a centre and the sides of an edge, but are no walls', () => {
  const { mouse, say } = mouseIn(STAIRS)
  const diagonals = 'wallFrontLeft, wallFrontRight, wallBackRight, wallBackLeft'
  expect(say(diagonals)).toBe('true true true true')
  expect(say('moveForwardHalf, wallLeft, wallRight')).toBe('ack true true')
  expect(mouse.state().foundWalls).toEqual([])
  expect(say(diagonals)).toBe('true false true true')
  expect(mouse.state().foundWalls.join(' ')).toBe('0,5 2,7 0,7')
})

test('a diagonal run goes from edge to edge, and each half step counts half a cell', () => {
  const { mouse, say } = mouseIn(STAIRS)
  expect(say('moveForwardHalf, turnRight45, moveForwardHalf 5')).toBe('ack ack ack')
  expect(mouse.state()).toMatchObject({
    position: [6, 1],
    heading: 1,
    visited: [12, 8, 9, 5, 6, 2, 3],
    reached: true,
    stats: { 'best-run-distance': 3, 'best-run-turns': 1, 'best-run-effective-distance': 2.75 },
  })
})

test.each([
  ['turnRight', 2],
  ['turnRight90', 2],
  ['turnRight45', 1],
  ['turnLeft', 6],
  ['turnLeft90', 6],
  ['turnLeft45', 7],
])('%s turns to heading %i', (command, heading) => {
  const { mouse, say } = mouseIn(STAIRS)
  expect(say(`${command}, getStat total-turns`)).toBe('ack 1')
  expect(mouse.state().heading).toBe(heading)
})

test('a long move crashes where the wall is, and counts only the way there', () => {
  const { mouse, say } = mouseIn(STAIRS)
  expect(say('moveForward 3, getStat total-distance, moveForward')).toBe('crash 1 crash')
  expect(mouse.state().crashes).toEqual(
    [1, 2].map((move) => ({ move, position: [1, 5], cell: 8, heading: 0 })),
  )
  expect(mouse.state().foundWalls).toEqual([[1, 4]])
})

test.each(['0', '-1', '1.5', 'on'])('moveForward %s is a crash on the spot', (distance) => {
  const { mouse, say } = mouseIn(STAIRS)
  expect(say(`moveForward ${distance}`)).toBe('crash')
  expect(mouse.state().position).toEqual([1, 7])
})

test('distance is counted in cells, and half for each after the second of a move', () => {
  const { say } = mouseIn(CORRIDOR)
  const best = 'getStat best-run-distance, getStat best-run-effective-distance, getStat score'
  expect(say(best)).toBe('-1 -1 2000')
  expect(say(`moveForward  5 , ${best}`)).toBe('ack 5 3.5 3.85')
})

test('a distance is answered as an integer, since mice parse it as one', () => {
  const { mouse, say } = mouseIn(CORRIDOR)
  say('moveForwardHalf 3')
  expect(say('getStat total-distance, getStat total-effective-distance')).toBe('1 1.5')
  expect(mouse.stats['total-distance']).toBe(1.5)
})

test('the best run is the cheapest, and the way back belongs to none', () => {
  const { mouse, say } = mouseIn(CORRIDOR)
  const back = 'turnLeft, turnLeft, moveForward 5, turnLeft, turnLeft'
  say(`moveForward 2, moveForward 3, ${back}, moveForward 5, ${back}, moveForward, moveForward 4`)
  expect(mouse.stats).toEqual({
    'total-distance': 25,
    'total-turns': 8,
    'total-effective-distance': 19,
    'current-run-distance': 5,
    'current-run-turns': 0,
    'current-run-effective-distance': 4,
    'best-run-distance': 5,
    'best-run-turns': 0,
    'best-run-effective-distance': 3.5,
    score: 6.2,
  })
})

test('a goal counts only where a move ends', () => {
  const { mouse, say } = mouseIn(drawn('.# G# S#'))
  say('moveForward 2')
  expect(mouse.reached).toBe(false)
})

test('a reset waits for ackReset, and costs the next run 15', () => {
  const { mouse, say } = mouseIn(CORRIDOR)
  expect(say('moveForward, turnLeft, setColor 0 0 r, wasReset')).toBe('ack ack false')
  mouse.isResetPressed = true
  expect(say('wasReset, wasReset, ackReset, wasReset')).toBe('true true ack false')
  expect(mouse.state()).toMatchObject({ position: [1, 11], heading: 0, colours: [[10, 'r']] })
  expect(say('moveForward 5, getStat best-run-effective-distance')).toBe('ack 18.5')
})

test('drawing counts cells from the bottom left, and gets no answer', () => {
  const { mouse, say } = mouseIn(STAIRS)
  const answers = [
    say('setWall 0 0 n, setWall 0 0 W, setWall 3 3 e, setWall 1 1 s, clearWall 1 0 n'),
    say('setColor 0 0 G, setColor 1 3 o, setColor 2 2 r, clearColor 2 2'),
    say('setText 0 3  a b, setText 1 0 \x1b[2J🐭567890, setText 2 2 x, clearText 2 2'),
    say('setText 3 3 x, setText 3 3 '),
  ]
  expect(answers.join('')).toBe('')
  const { markedWalls, colours, texts } = mouse.state()
  expect(markedWalls.join(' ')).toBe('1,6 0,7 8,1')
  expect(Object.fromEntries(colours)).toEqual({ 12: 'G', 1: 'o' })
  expect(Object.fromEntries(texts)).toEqual({ 0: ' a b', 13: '?[2J?56789' })
  say('clearAllColor, clearAllText')
  expect(mouse.state()).toMatchObject({ colours: [], texts: [] })
})

test.each([
  '',
  'Running...',
  'constructor',
  'moveforward',
  'moveForward 1 2',
  'turnLeft 2',
  'getStat',
  'getStat toString',
  'setWall 0 0 up',
  'setColor 0 0 z',
  'setColor 4 0 r',
  'setText 0 -1 a',
  'setText a 0 a',
])('"%s" is ignored', (line) => {
  const mouse = new Mouse(STAIRS)
  expect(execute(mouse, line)).toEqual({ kind: 'invalid' })
  expect(mouse.state()).toEqual(new Mouse(STAIRS).state())
})

test('in any maze, whole steps go exactly where the rules of the maze allow', () => {
  const seen = new Set()
  fc.assert(
    fc.property(anyMaze(), fc.array(fc.nat(3), { minLength: 30 }), (maze, turns) => {
      fc.pre(!isSolid(maze, maze.start))
      const { mouse, say } = mouseIn(maze)
      let [cell, facing] = [maze.start, 3]
      for (const count of turns) {
        facing = (facing + count) % 4
        const next = move(maze, cell, CLOCKWISE[facing])
        say('turnRight, '.repeat(count))
        const answers = say('wallFront, moveForward')
        expect(answers).toBe(next === NOWHERE ? 'true crash' : 'false ack')
        seen.add(answers)
        if (next !== NOWHERE) cell = next
      }
      const [x, y] = mouse.state().position
      expect((y >> 1) * maze.width + (x >> 1)).toBe(cell)
    }),
  )
  expect(seen.size).toBe(2)
})

test('a start on a goal has reached it, and a start in a wall is refused', () => {
  expect(new Mouse(drawn('.. ..', { goals: [0] })).stats.score).toBe(0)
  expect(() => new Mouse(drawn('#. ..'))).toThrow('A wall covers the start (0,0).')
})

test('a maze that would mislead a mouse has warnings, and a contest maze none', () => {
  expect(mouseWarnings(posted(SMALL_CONTEST))).toEqual([])
  expect(mouseWarnings(drawn('ST# ### L.G'))).toEqual([
    expect.stringContaining('give --start 0,2.'),
    expect.stringContaining('give --goal 1,1.'),
    expect.stringContaining('teleporter is plain floor'),
    expect.stringContaining('no route'),
  ])
})
