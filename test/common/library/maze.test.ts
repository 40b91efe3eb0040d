import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as library from '../../../common/index.ts'
import { fixture, scratchFolder } from '../../support/cli.ts'

const { CellKind, Direction, Maze, MazeError, Position } = library
const at = (x, y) => new Position(x, y)

test('exports only what it promises', () => {
  expect(Object.keys(library).sort()).toEqual([
    'CellKind',
    'Direction',
    'Maze',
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
