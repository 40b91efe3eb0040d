import { expect, test } from 'vitest'
import { resizeMaze } from '../../../common/maze/resize.ts'
import { drawing, drawn, expectLawful } from '../../support/mazes.ts'

test.each([
  ['growing adds floor and moves no marker', 'ST LG', 3, 3, 'ST. LG. ...'],
  ['a cropped goal takes the nearest floor', 'S.3. ..#G', 3, 2, 'S.G ..#'],
  ['a cropped start keeps off the goal', '.GS ...', 2, 2, 'SG ..'],
  ['a cropped L keeps off T', 'S.TL G#..', 3, 2, 'SLT G#.'],
  ['T and L clear walls when no floor is left', 'S#T G#L', 2, 2, 'ST GL'],
])('%s', (_name, before, width, height, after) => {
  const resized = resizeMaze(drawn(before), { width, height })
  expectLawful(resized)
  expect(drawing(resized)).toBe(after)
})

test('T and L stay apart when goals fill the maze', () => {
  const resized = resizeMaze(drawn('SGT GGL'), { width: 2, height: 2 })
  expect(resized.teleporter).toEqual({ from: 1, to: 3 })
})

test.each([1, 4097, 2.5])('a side of %d is refused', (width) => {
  expect(() => resizeMaze(drawn('.. ..'), { width, height: 2 })).toThrow(`is ${width}×2`)
})
