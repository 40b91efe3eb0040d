import { expect, test } from 'vitest'
import { wholeArea } from '../../../common/maze/geometry.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { cutPatch, patchedCopy } from '../../../common/maze/patch.ts'

test('a patched copy is the same object until a patch has cells or moves a marker', () => {
  const maze = blankMaze('block', 4, 3)
  const updated = patchedCopy()
  const copies = [
    cutPatch(maze, [wholeArea(maze)]),
    cutPatch(maze, []),
    cutPatch(maze, [{ x: 1, y: 1, width: 1, height: 1 }]),
    cutPatch({ ...maze, goals: [5] }, []),
    cutPatch({ ...maze, goals: [5] }, []),
  ].map(updated)
  expect(copies.map((copy) => copies.indexOf(copy))).toEqual([0, 0, 2, 3, 3])
  expect(copies[4]).toEqual({ ...maze, goals: [5] })
})
