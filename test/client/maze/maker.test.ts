import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { maze as mazeFeature } from '../../../client/features/maze/index.ts'
import { wallsOnOldBorder } from '../../../client/features/maze/old-border.ts'
import { applyChange } from '../../../common/document/apply.ts'
import { resizeMaze } from '../../../common/maze/resize.ts'
import { solveAfresh } from '../../../common/solve/solver.ts'
import { anyMaze } from '../../support/mazes.ts'
import { fileOf, openFloor, untilThinWalls } from '../../support/rooms.ts'
import { sit, twoSeated } from '../../support/seat.ts'
import { sharedServerInProcess } from '../../support/server.ts'

const costOf = (maze) => solveAfresh(maze).indexed.route?.cost ?? null

describe('enlarging a thin-wall maze', () => {
  test('never changes the cost of its route, wherever its markers are', () => {
    const growth = fc.integer({ min: 0, max: 2 })
    fc.assert(
      fc.property(anyMaze(), growth, growth, (any, wider, higher) => {
        const maze = { ...any, kind: 'thin' }
        const size = { width: maze.width + wider, height: maze.height + higher }
        const [resized, walls] = [resizeMaze(maze, size), wallsOnOldBorder(maze, size)]
        const grown = walls ? applyChange(resized, walls).after : resized
        expect(costOf(grown)).toBe(costOf(maze))
      }),
      { numRuns: 500 },
    )
  })

  test('keeps its border and its exit, and is one undo step', async () => {
    const { ada, ben, ...place } = await twoSeated(openFloor(2, 2, { kind: 'thin' }))
    ada.maker.resize({ width: 3, height: 3 })
    await untilThinWalls(place, '1,0| 0,1_ 1,1_')
    ada.press('Ctrl+z')
    await ben.seesDrawing('S. .G')
    await untilThinWalls(place, '')
  })

  test('is not reported as a change of route', async () => {
    const { ada, ben } = await twoSeated(openFloor(2, 2, { kind: 'thin' }))
    await ada.maker.generate({
      algorithm: 'backtracker',
      kind: 'thin',
      width: 30,
      height: 20,
      seed: 7,
    })
    await expect.poll(() => ben.maze.width).toBe(30)
    const cost = costOf(ada.maze)
    expect(costOf(resizeMaze(ada.maze, { width: 34, height: 24 }))).toBeLessThan(cost)
    ada.maker.resize({ width: 34, height: 24 })
    await expect.poll(() => [ben.maze.width, costOf(ben.maze)]).toEqual([34, cost])
    expect([ada, ben].map(({ editor }) => editor.routes.change.value)).toEqual([null, null])
  })

  test('one way, while it is cropped the other, walls only what is left', async () => {
    const { ada, ...place } = await twoSeated(fileOf('SG .. ..', { kind: 'thin' }))
    ada.maker.resize({ width: 3, height: 2 })
    await untilThinWalls(place, '1,1|')
  })
})

test('enlarging a block maze adds no walls', async () => {
  const { ada, ben, ...place } = await twoSeated(fileOf('S# .G'))
  ada.maker.resize({ width: 3, height: 3 })
  await ben.seesDrawing('S#. .G. ...')
  await untilThinWalls(place, '')
})

test('the size fields follow the maze’s size, and nothing else that happens to it', async () => {
  const { ada, ben } = await twoSeated(fileOf('S.. ..G'))
  const { recipe } = ada.maker
  recipe.width.value = '9'
  ben.click([1, 0])
  await ada.seesDrawing('S#. ..G')
  expect(recipe.size).toEqual({ width: 9, height: 2 })
  ben.maker.resize({ width: 3, height: 4 })
  await expect.poll(() => recipe.size).toEqual({ width: 3, height: 4 })
})

describe('another maze', () => {
  test('comes unasked to someone alone, with the same size and kind, and can be undone', async () => {
    const server = await sharedServerInProcess()
    const ada = await sit(await server.createRoom(openFloor(7, 5)))
    const before = ada.drawing
    ada.maker.recipe.pattern.value = 'blank'
    ada.maker.recipe.width.value = '30'
    await ada.maker.makeAnother()
    expect(ada.maze).toMatchObject({ width: 7, height: 5, kind: 'block' })
    expect(ada.drawing).toContain('#')
    ada.press('Ctrl+z')
    expect(ada.drawing).toBe(before)
  })

  test.each(['makeAnother', 'create'])(
    'by %s is asked about if others are here',
    async (command) => {
      const { ada } = await twoSeated(openFloor(7, 5))
      await expect.poll(() => ada.editor.others.value.length).toBe(1)
      for (const isSure of [false, true]) {
        const making = ada.maker[command]()
        ada.editor.notices.question.value.answer(isSure)
        await making
        expect(ada.drawing.includes('#')).toBe(isSure)
      }
    },
  )
})

test('the others are told who has made a new maze, and not of a resize or its undo', async () => {
  const room = await (await sharedServerInProcess()).createRoom(openFloor(3, 2))
  const [ada, ben] = await Promise.all(
    ['Ada', 'Ben'].map((name) => sit(room, { name, features: [mazeFeature] })),
  )
  await expect.poll(() => ada.editor.others.value.length).toBe(1)
  await ben.createEmpty(2, 2)
  await ada.seesDrawing('S. .G')
  expect([ada.notice, ben.notice]).toEqual(['Ben made a new maze.', undefined])
  ada.editor.notices.show(null)
  ben.maker.resize({ width: 3, height: 2 })
  await ada.seesDrawing('S.. .G.')
  ben.press('Ctrl+z')
  await ada.seesDrawing('S. .G')
  expect(ada.notice).toBeUndefined()
})

test('in company, Clear and a resize that crops ask first, and one that enlarges does not', async () => {
  const { ada, ben } = await twoSeated(fileOf('S#. ..G'))
  const { question } = ada.editor.notices
  await expect.poll(() => ada.editor.others.value.length).toBe(1)
  const answer = (offer, isSure) => {
    question.value.answer(isSure)
    return offer
  }
  await answer(ada.maker.offerToClear(), false)
  await answer(ada.maker.offerToResize({ width: 2, height: 3 }), false)
  await ada.maker.offerToResize({ width: 4, height: 2 })
  await ben.seesDrawing('S#.. ..G.')
  await answer(ada.maker.offerToResize({ width: 3, height: 2 }), true)
  await answer(ada.maker.offerToClear(), true)
  await ben.seesDrawing('S.. ..G')
})
