import { expect, test } from 'vitest'
import { paintDabs } from '../../../common/document/paint.ts'
import { edgeDabs, edgeStands, nearestEdge } from '../../../common/draw/edges.ts'
import { edgesAlong, edgesAround, nearestCorner } from '../../../common/draw/straight-walls.ts'
import { WALL_RIGHT } from '../../../common/maze/cell.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { changed } from '../../support/changes.ts'

const maze = blankMaze('thin', 4, 3)
const named = (edges) => edges.map(({ cell, wall }) => cell + (wall === WALL_RIGHT ? '|' : '_'))
const withWalls = (before, edges, standing) => changed(before, paintDabs(edgeDabs(edges, standing)))

test.each([
  [[1.9, 1.5], '1,1|'],
  [[1.1, 1.5], '0,1|'],
  [[1.5, 1.1], '1,0_'],
  [[1.5, 1.9], '1,1_'],
  [[0.26, 1.3], '0,0_'],
  [[3.7, 2.72], '2,2|'],
])('the inner edge nearest to %j is %s', (position, edge) => {
  expect(named([nearestEdge(maze, position)])).toEqual([edge])
})

test.each([[[0.01, 1.3]], [[3.9, 2.99]], [[2.1, -50]]])(
  '%j is aimed at the rim or past it, and at no edge',
  (position) => {
    expect(nearestEdge(maze, position)).toBeNull()
  },
)

test('the nearest corner may lie on the border but not beyond it', () => {
  expect(nearestCorner(maze, [1.4, 1.6])).toEqual([1, 2])
  expect(nearestCorner(maze, [9, -0.4])).toEqual([4, 0])
})

test('a slanted run of edges from border to border lets nobody through', () => {
  const edges = edgesAlong(maze, [3, 0], [1, 3])
  expect(named(edges)).toEqual(['2,0|', '2,0_', '1,1|', '1,1_', '0,2|'])
  expect(findRoute(withWalls(maze, edges, true))).toBeNull()
})

test('the edges around an area leave out the border', () => {
  const edges = edgesAround(maze, { x: 0, y: 0, width: 2, height: 1 })
  expect(named(edges)).toEqual(['1,0|', '1,0_', '0,0_'])
})

test('erasing one edge of a wall opens a way', () => {
  const edges = edgesAlong(maze, [2, 0], [2, 3])
  const opened = withWalls(withWalls(maze, edges, true), [edges[1]], false)
  expect(edges.map((edge) => edgeStands(opened, edge))).toEqual([true, false, true])
  expect(findRoute(opened).steps).toBe(5)
})
