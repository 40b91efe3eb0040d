import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as library from '../../../common/index.ts'
import { fixture, mazeroom, scratchFolder } from '../../support/cli.ts'

const { CellKind, Direction, Maze, MazeError, Position } = library
const at = (x, y) => new Position(x, y)

test('exports only what it promises', () => {
  expect(Object.keys(library).sort()).toEqual([
    'CellKind',
    'Direction',
    'Maze',
    'MazeEditor',
    'MazeError',
    'Position',
  ])
})

test('positions are equal by value, and move by a direction', () => {
  const moved = at(1, 1).move(Direction.Up).move(Direction.Right)
  expect([moved.equals(at(2, 0)), moved.equals(at(0, 2))]).toEqual([true, false])
  expect(new Set([moved.key, at(2, 0).key, at(0, 2).key]).size).toBe(2)
  expect(() => at(0.5, 0)).toThrow(MazeError)
  expect(() => moved.move('north')).toThrow('Unknown direction "north"')
})

test('tells what a cell is, and its neighbours in clockwise order', () => {
  const maze = Maze.read('S.#\n..T\nL.G\n')
  expect(maze.neighbours(at(1, 1))).toEqual([at(2, 1), at(1, 2), at(0, 1), at(1, 0)])
  expect([at(0, 0), at(2, 0), at(2, 1), at(0, 2)].map((cell) => maze.kindAt(cell))).toEqual(
    Object.values(CellKind),
  )
  expect([maze.costAt(at(0, 0)), maze.costAt(at(2, 0))]).toEqual([1, Number.POSITIVE_INFINITY])
  expect([maze.contains(at(2, 2)), maze.contains(at(3, 0))]).toEqual([true, false])
  expect(() => maze.neighbours(at(3, 0))).toThrow('(3,0) is not a cell of this 3×3 maze')
  expect(() => maze.positionOf(9)).toThrow(MazeError)
})

test('reads, solves and writes a wall list', () => {
  const file = new Uint8Array(readFileSync(fixture('maze4x4.txt')))
  const maze = Maze.read(file)
  expect(maze).toMatchObject({ format: 'walls', start: at(0, 2), goals: [at(3, 3)] })
  expect(maze.shortestPath()).toMatchObject({ indices: [8, 4, 5, 6, 10, 11, 15], steps: 6 })
  expect(maze.write('walls')).toEqual({ bytes: file, losses: [] })
  expect(Maze.read(file, { goals: [at(0, 1)] }).shortestPath().positions).toEqual([
    at(0, 2),
    at(0, 1),
  ])
  expect(Maze.read(',W\nW,\n').shortestPath()).toBeNull()
})

test('its declarations type-check for a strict consumer with neither DOM nor Node types', () => {
  const root = join(import.meta.dirname, '../../..')
  const folder = scratchFolder()
  mkdirSync(join(folder, 'node_modules'))
  symlinkSync(root, join(folder, 'node_modules/mazeroom'), 'junction')
  writeFileSync(
    join(folder, 'use.mts'),
    `import { Direction, Maze, type Path } from 'mazeroom'
    const maze = Maze.read('S.\\n.G', { format: 'text' })
    export const path: Path | null = maze.shortestPath()
    import { connect, type Room } from 'mazeroom/room'
    export const room: Room = await connect('')
    export const saved: Promise<void> = room.setWall(maze.start, true)
    room.on('change', (changed) => changed.width)
    export const x: number = maze.start.move(Direction.Down).x
    // @ts-expect-error
    maze.write('docx')`,
  )
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022', 'use.mts']
  const tsc = join(root, 'node_modules/typescript/bin/tsc')
  expect(
    spawnSync(process.execPath, [tsc, ...flags], { cwd: folder, encoding: 'utf8' }),
  ).toMatchObject({ status: 0, stdout: '' })
})

test('reads what fetch gives, and names the types that it takes', () => {
  expect(Maze.read(new TextEncoder().encode(',W\n,\n').buffer).shortestPath().steps).toBe(2)
  expect(() => Maze.read(null)).toThrow('a string, a Uint8Array or an ArrayBuffer')
})

test('makes a maze from a grid of any values', () => {
  const plain = Maze.fromGrid([
    [0, 1, 0],
    [false, false, 0],
  ])
  expect(plain.shortestPath().indices).toEqual([0, 3, 4, 5])
  const costOf = (symbol) => (symbol === '#' ? Number.POSITIVE_INFINITY : Number(symbol))
  const teleporter = { from: at(0, 1), to: at(2, 0) }
  const maze = Maze.fromGrid(['1##', '3#9'], { costOf, teleporter, goals: [at(2, 1)] })
  expect(maze.shortestPath()).toMatchObject({ indices: [0, 3, 2, 5], steps: 2, cost: 12 })
})

test.each([
  [() => Maze.fromGrid([[0, 0], [0]]), 'Row 1 has 1 cell, but row 0 has 2.'],
  [() => Maze.fromGrid(['..', '..']), /not "\."\. For other values, give costOf/],
  [() => Maze.fromGrid(['..', '..'], { costOf: () => 0 }), /from 1 to 9, or Infinity .*not 0/],
  [() => Maze.generate({}), /Give a width and a height/],
  [() => Maze.read('S.\n.G').check(undefined), /or null for no path, not undefined/],
  [() => Maze.fromGrid([]), /this one is 0×0/],
  [() => Maze.generate({ width: 5, height: 5, algorithm: 'best' }), /Unknown algorithm "best"/],
  [() => Maze.read('S.\n.G').pathBetween(at(0, 0), at(1, 1), 'a*'), /Unknown search "a\*"/],
  [() => Maze.read('S.\n.G').pathBetween([0, 0], at(1, 1)), /Expected a Position.*not \[0,0\]/],
])('names the cause of a mistake: %#', (use, message) => {
  expect(use).toThrow(message)
  expect(use).toThrow(MazeError)
})

test('generates what the command generates', () => {
  const flags = '--algorithm wilson --size 9x7 --seed 5 --kind thin --loops 0.3 --teleporter'.split(
    ' ',
  )
  const options = { algorithm: 'wilson', width: 9, height: 7, seed: 5, kind: 'thin', loops: 0.3 }
  expect(Buffer.from(Maze.generate({ ...options, teleporter: true }).write('json').bytes)).toEqual(
    mazeroom(['generate', '-', ...flags]).bytes,
  )
})

test('finds a path between any two cells, by any search', () => {
  const maze = Maze.read('S..\n...\n#.G\n')
  const [from, to] = [at(1, 0), at(0, 0)]
  expect(maze.pathBetween(from, to).indices).toEqual([1, 0])
  expect(maze.pathBetween(from, to, 'dfs').indices).toEqual([1, 2, 5, 8, 7, 4, 3, 0])
  expect(maze.pathBetween(from, at(0, 2), 'astar')).toBeNull()
})

test('checks printed text under any convention, and a list under its own', () => {
  const maze = Maze.read('S..\n#.G\n')
  expect(maze.check('5 4 1 0')).toMatchObject({ verdict: 'shortest', conventions: ['reversed'] })
  expect(maze.check([5, 4, 1, 0])).toMatchObject({ verdict: 'illegal', step: 0 })
  expect(maze.check([at(0, 0), at(1, 0), at(2, 1)])).toMatchObject({
    verdict: 'illegal',
    step: 2,
    legal: { indices: [0, 1], steps: 1 },
  })
  expect(Maze.read('S.\n.G').check([0, 0, 1, 0, 1, 1]).verdict).toBe('illegal')
  expect(maze.check(maze.shortestPath().positions).verdict).toBe('shortest')
  expect(Maze.read('S#\n#G').check(null).verdict).toBe('shortest')
})
