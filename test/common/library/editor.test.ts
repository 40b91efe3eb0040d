import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Direction, Maze, MazeEditor, MazeError, Position } from '../../../common/index.ts'

const at = (x, y) => new Position(x, y)
const OPEN = Maze.read('S..\n...\n..G\n')

test('edits a copy, and each maze that it has given stays as it was', () => {
  const editor = new MazeEditor(OPEN).setWall([at(1, 0), at(1, 1)])
  const walled = editor.maze
  editor.setWall(at(1, 0), false).setCost(at(2, 0), 9).setTitle('Costly')
  expect([OPEN, walled, editor.maze].map((maze) => maze.kindAt(at(1, 0)))).toEqual([
    'floor',
    'wall',
    'floor',
  ])
  expect([editor.maze.costAt(at(2, 0)), editor.maze.title]).toEqual([9, 'Costly'])
})

test.each(Object.values(Direction))('a thin wall on the %s side stops only that move', (side) => {
  const middle = at(1, 1)
  const { maze } = new MazeEditor(OPEN).setThinWall(middle, side)
  expect(Object.values(Direction).filter((way) => maze.hasThinWall(middle, way))).toEqual([side])
  expect(maze.neighbours(middle.move(side))).not.toContainEqual(middle)
})

test('moves the markers, and keeps T and L through a resize', () => {
  const editor = new MazeEditor(OPEN).setStart(at(2, 0)).setGoals([at(0, 2)])
  editor.setWall(at(1, 0)).setTeleporter({ from: at(1, 0), to: at(1, 2) })
  expect(editor.shortestPath()).toMatchObject({ indices: [2, 1, 7, 6], steps: 2 })
  expect(editor.resize(3, 2).maze.teleporter.from).toEqual(at(1, 0))
  expect(editor.setTeleporter(null).maze.teleporter).toBeNull()
  expect(editor.replace(OPEN).maze.write('json')).toEqual(OPEN.write('json'))
})

test.each([
  [(editor) => editor.setWall([at(0, 1), at(3, 0)]), /\(3,0\) is not a cell/],
  [(editor) => editor.setWall(at(1, 0)), /\(1,0\) holds T or L/],
  [(editor) => editor.setCost(at(0, 1), 10), /not 10/],
  [(editor) => editor.setThinWall(at(0, 0), 'up'), /is the border/],
  [(editor) => editor.setGoals([]), /at least one/],
  [(editor) => editor.setTeleporter({ from: at(0, 1), to: at(0, 1) }), /a cell each/],
  [(editor) => editor.resize(1, 5), /this one is 1×5/],
  [(editor) => editor.setTitle(7), /A title is a string/],
  [(editor) => editor.replace('S.\n.G'), /Expected a Maze/],
])('refuses an edit that does not fit, and changes nothing: %#', (edit, message) => {
  const maze = Maze.read('ST.\n...\nL.G\n')
  const editor = new MazeEditor(maze)
  expect(() => edit(editor)).toThrow(message)
  expect(() => edit(editor)).toThrow(MazeError)
  expect(editor.maze.write('json')).toEqual(maze.write('json'))
})

test('a repaired path is the one that a fresh solve finds', () => {
  const cell = fc.tuple(fc.nat(8), fc.nat(8)).map(([x, y]) => at(x, y))
  const edit = fc.oneof(
    fc.tuple(fc.constant('setWall'), cell, fc.boolean()),
    fc.tuple(fc.constant('setCost'), cell, fc.integer({ min: 1, max: 9 })),
    fc.tuple(fc.constant('setThinWall'), cell, fc.constantFrom('right', 'down')),
    fc.tuple(fc.constant('setStart'), cell),
    fc.tuple(fc.constant('setGoals'), fc.array(cell, { minLength: 1, maxLength: 2 })),
  )
  const lengths = new Set()
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.array(edit, { maxLength: 3 })), (seed, bursts) => {
      const editor = new MazeEditor(Maze.generate({ width: 11, height: 11, seed, loops: 1 }))
      for (const burst of bursts) {
        for (const [method, ...values] of burst) editor[method](...values)
        expect(editor.shortestPath()).toEqual(editor.maze.shortestPath())
        lengths.add(editor.shortestPath()?.steps)
      }
    }),
  )
  expect(lengths.size).toBeGreaterThan(15)
})

test('on any grid, a side is named by the cell beyond it, and cells can be taken out', () => {
  const [here, beyond] = [new Position(1, 1), new Position(1, 2)]
  const maze = Maze.generate({
    grid: 'hexagon',
    width: 4,
    height: 4,
    algorithm: 'scatter',
    seed: 1,
  })
  const editor = new MazeEditor(maze)
  const walls = [true, false].map((isWall) =>
    editor.setThinWall(here, beyond, isWall).maze.hasThinWall(beyond, here),
  )
  expect([maze.grid, walls]).toEqual(['hexagon', [true, false]])
  expect(() => editor.setThinWall(here, 'down')).toThrow('name a side by the Position beyond it')
  expect(() => editor.setThinWall(here, new Position(3, 3))).toThrow('share no side')
  expect(() => editor.setMoves(8)).toThrow('Only a square maze')
  expect(editor.setOutside(beyond).maze.contains(beyond)).toBe(false)
  expect(editor.maze.neighbours(here)).not.toContainEqual(beyond)
  expect(() => editor.setStart(beyond)).toThrow("outside the maze's shape")
  expect(new MazeEditor(Maze.read('S.\n.G\n')).setMoves(8).shortestPath().indices).toEqual([0, 3])
})

test('a shape has thin walls unless blocks are asked for, and its png says what to do instead', () => {
  const options = { width: 21, height: 21, shape: 'heart', seed: 1 }
  expect(
    [options, { ...options, kind: 'block' }].map(
      (one) => JSON.parse(new TextDecoder().decode(Maze.generate(one).write('json').bytes)).kind,
    ),
  ).toEqual(['thin', 'block'])
  expect(() => Maze.generate({ ...options, grid: 'hexagon' }).write('png')).toThrow(
    'make a picture of that with mazeroom convert',
  )
})
