import { describe, expect, test } from 'vitest'
import { currentRouteWords } from '../../../client/editor/components/route-status.tsx'
import { maze as mazeFeature } from '../../../client/features/maze/index.ts'
import { packMaze } from '../../../common/document/change.ts'
import { writeJson } from '../../../common/formats/json.ts'
import { OUTSIDE } from '../../../common/maze/cell.ts'
import { MazeError } from '../../../common/maze/error.ts'
import { indexOf } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { centreOf, middleOf, sidesOf } from '../../../common/maze/grid/plane.ts'
import { blankMaze, hasThinWalls } from '../../../common/maze/maze.ts'
import { hasWallBetween } from '../../../common/maze/moves.ts'
import { searchLabel } from '../../../common/search/names.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { cellsOf, floorBeside } from '../../support/grids.ts'
import { drawn } from '../../support/mazes.ts'
import { sit, TOUCH, twoSeated } from '../../support/seat.ts'
import { sharedServerInProcess } from '../../support/server.ts'

/** A seat names a point as a square maze does, by the cell that is centred on it. */
const aimedAt = ([x, y]) => [x - 0.5, y - 0.5]
const agree = (...seats) => expect.poll(() => seats[1].maze).toEqual(seats[0].maze)

describe.each(['hexagon', 'triangle', 'round'])('in a %s maze', (name) => {
  const blank = blankMaze('thin', 7, 5, name)
  const grid = gridOf(blank)
  const middle = indexOf(blank, [2, 2])
  const on = (index) => aimedAt(centreOf(grid, index))
  const neighbours = sidesOf(grid, middle).map((side) => grid.neighbour(middle, side))
  const sideOf = (side) => aimedAt(middleOf(grid.sideLine(middle, side)))
  const seated = () => twoSeated(writeJson(blank))

  test('a click or a tap flips each side of a cell, for everyone, and undo takes it back', async () => {
    const { ada, ben } = await seated()
    for (const side of neighbours.keys()) {
      ada.dragWith(side % 2 ? TOUCH : {}, sideOf(side))
      expect(floorBeside(ada.maze, middle)).toEqual(neighbours.slice(side + 1))
    }
    await agree(ada, ben)
    for (const _ of neighbours) ada.press('Ctrl+z')
    await expect.poll(() => ben.maze).toEqual(blank)
  })

  test('a drag round a cell walls it in, fill stays inside, and the eraser opens it again', async () => {
    const { ada } = await seated()
    const corners = sidesOf(grid, middle).map((side) => aimedAt(grid.sideLine(middle, side).at(-1)))
    ada.drag(sideOf(0), ...corners)
    expect(floorBeside(ada.maze, middle)).toEqual([])
    ada.press('7', 'f')
    ada.click(on(middle))
    expect(cellsOf(blank).filter((cell) => (ada.maze.cells[cell] & 15) === 7)).toEqual([middle])
    ada.press('e')
    ada.drag(on(middle), on(neighbours[1]))
    expect([floorBeside(ada.maze, middle), ada.maze.cells[middle] & 15]).toEqual([
      [neighbours[1]],
      1,
    ])
    ada.maker.clear()
    expect(ada.maze).toEqual(blank)
  })

  test('a stroke of solid cells from rim to rim cuts the route, for everyone', async () => {
    const { ada, ben } = await seated()
    const { width, height } = grid.extent
    ada.press('w')
    ada.drag(
      aimedAt([0.3 * width, 0.3 * height]),
      aimedAt([-1, 0.3 * height]),
      aimedAt([width + 1, 0.3 * height]),
    )
    await ben.seesRoute('No route')
  })

  test('markers are placed and dragged by their cells', async () => {
    const { ada, ben } = await seated()
    ada.click(on(middle), 'Shift')
    ada.click(on(neighbours[0]), 'Ctrl')
    ada.drag(on(blank.start), on(neighbours[1]))
    await agree(ada, ben)
    expect(ben.maze).toMatchObject({
      start: neighbours[1],
      teleporter: { from: middle, to: neighbours[0] },
    })
  })

  test('the keyboard can face every side of a cell, and put a wall there', async () => {
    const { ada } = await twoSeated(writeJson({ ...blank, start: middle }))
    const { side } = ada.editor.cellCursor
    for (const arrow of ['Right', 'Down', 'Left', 'Up']) {
      for (const _ of [1, 2, 3]) {
        ada.press(`Shift+Arrow${arrow}`)
        if (!hasWallBetween(ada.maze, middle, neighbours[side.value])) ada.press(' ')
      }
    }
    expect(floorBeside(ada.maze, middle)).toEqual([])
  })

  test('tools for rows and columns are declined, and one that is in hand is put away', async () => {
    const { ada, ben } = await twoSeated(writeJson(drawn('... ...')))
    ada.press('Ctrl+a')
    ben.editor.edit({ type: 'replace', maze: packMaze(blank) })
    await agree(ben, ada)
    ada.press('Delete', 'Shift+R', 'n')
    expect([ada.editor.toolbox.toolName.value, ada.maze]).toEqual(['brush', blank])
    expect(ada.notice).toContain('need a square grid')
  })

  test('growing keeps the old border as a wall, so the route stays', async () => {
    const { ada } = await seated()
    ada.maker.resize({ width: 9, height: 7 })
    const reached = new Set([ada.maze.start])
    for (const cell of reached)
      if (!ada.maze.goals.includes(cell))
        for (const next of floorBeside(ada.maze, cell)) reached.add(next)
    expect([ada.maze.height, reached.size]).toEqual([7, cellsOf(blank).length])
  })

  test('a race is run by tapping the next cell, and the server counts it', async () => {
    const { ada, ben } = await seated()
    const { cells, steps } = findRoute(blank)
    await ada.learning.startRace()
    await ben.untilMode('walk')
    ben.learning.racing.countdown.value = 0
    for (const cell of cells.subarray(1)) ben.click(on(cell))
    await expect
      .poll(() => [...ada.session.lesson.walks.value.values()])
      .toMatchObject([{ steps, hasArrived: true }])
  })
})

test('beside a finished walk, the route of a newer maze is said to be that', async () => {
  const { ada, ben } = await twoSeated(writeJson(drawn('.. ..')))
  ben.learning.practise()
  ben.press('ArrowRight', 'ArrowDown')
  await expect.poll(() => ben.learning.practice.finish.value).not.toBe(null)
  expect(currentRouteWords(ben.editor).detail).toBe('')
  ada.editor.edit({ type: 'replace', maze: packMaze(blankMaze('thin', 2, 5, 'round')) })
  await expect
    .poll(() => currentRouteWords(ben.editor))
    .toMatchObject({ headline: '4 steps', detail: ' in the room’s newer maze' })
})

test('jump point search is called A* where it cannot jump', () => {
  const labels = ['square', 'round'].map((grid) =>
    searchLabel(blankMaze('thin', 3, 3, grid), 'jps'),
  )
  expect(labels).toEqual(['Jump point', 'A*'])
})

test('diagonal moves are shared, walked with Q, E, Z and C, and undone', async () => {
  const { ada, ben } = await twoSeated(writeJson(drawn('... ... ...')))
  ben.learning.practise()
  ben.press('c')
  expect(ben.learning.practice.trail.value).toHaveLength(1)
  ada.editor.edit({ type: 'moves', moves: 8 })
  await ben.seesRoute('2 steps, cost 2.828')
  ben.press('c', 'e', 'z', 'q')
  expect(ben.learning.practice.trail.value.map(({ at }) => at)).toEqual([0, 4, 2, 4, 0])
  ada.press('Ctrl+z')
  await ben.seesRoute('4 steps')
})

test('a presentation carries its heuristic to the class', async () => {
  const { ada, ben } = await twoSeated(writeJson(drawn('... ... ...', { moves: 8 })))
  ada.learning.heuristic.value = 'manhattan'
  await ada.learning.togglePresenting(['astar'])
  const estimate = () => ben.learning.views.value?.value[0].queues[0].first[0].h
  await expect.poll(estimate).toBe(4)
  ada.learning.heuristic.value = 'chebyshev'
  ada.learning.watch(['astar'])
  await expect.poll(estimate).toBe(2)
})

test('the brush cuts cells out and brings them back, and other tools leave them alone', async () => {
  const { ada } = await twoSeated(writeJson(drawn('.... ....')))
  const outside = () => cellsOf(ada.maze).filter((cell) => ada.maze.cells[cell] === OUTSIDE)
  ada.press('o')
  ada.drag([2, 0], [0, 0])
  expect(outside()).toEqual([1, 2])
  ada.click([1, 0], 'Shift')
  ada.drag([0, 0], [1, 0])
  ada.press('w')
  ada.drag([3, 0], [1, 0])
  expect([outside(), ada.maze.start, ada.maze.teleporter]).toEqual([[1, 2], 0, null])
  ada.editor.toolbox.choose('eraser')
  ada.click([2, 0])
  expect(ada.editor.notices.current.value.text).toContain('That cell is cut out.')
  ada.press('o')
  ada.click([2, 0])
  expect(outside()).toEqual([1])
})

describe('the Maze tab', () => {
  const alone = async () => {
    const room = await (await sharedServerInProcess()).createRoom(
      writeJson(blankMaze('thin', 9, 9)),
    )
    return { room, ada: await sit(room, { role: 'host', features: [mazeFeature] }) }
  }

  test('generates into a shape that was cut out, and "New maze" keeps it', async () => {
    const { ada } = await alone()
    const outside = () => cellsOf(ada.maze).filter((cell) => ada.maze.cells[cell] & OUTSIDE)
    ada.press('o')
    ada.drag([3, 4], [5, 4])
    ada.editor.layout.showTab('Maze')
    await ada.maker.create()
    await ada.maker.makeAnother()
    expect([outside(), hasThinWalls(ada.maze)]).toEqual([[39, 40, 41], true])
  })

  test('asks for the picture that a shape lacks, and changes nothing', async () => {
    const { ada } = await alone()
    ada.maker.recipe.chooseShape('picture')
    await expect(ada.maker.create()).rejects.toThrow('Choose a picture')
    await expect(ada.maker.choosePicture(new File(['\x00\x01'], 'a.png'))).rejects.toThrow()
    expect(ada.canUndo).toBe(false)
  })

  test('plays a generator on one screen, and the room then gets one edit', async () => {
    const { room, ada } = await alone()
    ada.maker.recipe.chooseGrid('hexagon')
    const playing = ada.maker.play()
    await ada.untilMode('making')
    ada.press('ArrowRight')
    expect([ada.editor.shownMaze.value.grid, ada.maze.grid]).toEqual(['hexagon', 'square'])
    for (const _ of ada.editor.shownMaze.value.cells) ada.press('ArrowRight')
    ada.press(' ')
    await playing
    await agree(ada, await sit(room))
    expect(ada.maze.grid).toBe('hexagon')
    ada.press('Ctrl+z')
    expect([ada.maze.grid, ada.canUndo]).toEqual(['square', false])
  })

  test('asks about others only at the end of a film, and keeps the moves that they chose', async () => {
    const { room, ada } = await alone()
    const playing = ada.maker.play()
    await ada.untilMode('making')
    ada.press('ArrowRight')
    const ben = await sit(room)
    ben.editor.edit({ type: 'moves', moves: 8 })
    await expect.poll(() => [ada.maze.moves, ada.editor.others.value.length]).toEqual([8, 1])
    for (const _ of ada.maze.cells) ada.press('ArrowRight')
    ada.press(' ')
    await expect.poll(() => ada.editor.notices.question.value).not.toBe(null)
    expect(hasThinWalls(ada.maze)).toBe(false)
    ada.editor.notices.question.value.answer(true)
    await playing
    expect([hasThinWalls(ada.maze), ada.maze.moves]).toEqual([true, 8])
  })

  test('ends a film when another tab opens or the room freezes, and says so', async () => {
    const { room, ada } = await alone()
    const other = () => ({ tab: { name: 'Learn', Body: () => null } })
    const ben = await sit(room, { features: [mazeFeature, other] })
    const interruptions = [
      () => ben.editor.layout.showTab('Learn'),
      () => ada.editor.session.request('host', { type: 'freeze' }),
    ]
    for (const interrupt of interruptions) {
      ben.editor.layout.showTab('Maze')
      ben.editor.notices.clear()
      const playing = ben.maker.play()
      await ben.untilMode('making')
      ben.press('ArrowRight')
      await interrupt()
      await playing
      expect(ben.editor.notices.current.value.text).toContain('was not used')
    }
    expect(hasThinWalls(ben.maze)).toBe(false)
  })

  test('keeps a typed size, and has the room’s size and kind back with its grid', async () => {
    const { ada } = await alone()
    const { recipe } = ada.maker
    await ada.maker.convert('block')
    const before = recipe.frame
    for (const grid of ['hexagon', 'triangle', 'round', 'square']) recipe.chooseGrid(grid)
    expect([recipe.frame, recipe.madeKind]).toEqual([before, 'block'])
    recipe.chooseShape('heart')
    recipe.width.value = '60'
    recipe.typeWord('Mia')
    expect(recipe.size.width).toBe(60)
  })

  test('says that a resize does not scale a shape', async () => {
    const { ada } = await alone()
    ada.press('o')
    ada.click([4, 4])
    ada.maker.resize({ width: 12, height: 9 })
    expect(ada.editor.notices.current.value.text).toContain('does not scale a shape')
  })

  test('takes an error away when the next try is made', async () => {
    const { notices } = (await alone()).ada.editor
    await notices.attempt('Could not.', () => Promise.reject(new MazeError('The word is empty.')))
    expect(notices.current.value.kind).toBe('error')
    await notices.attempt('Could not.', () => {})
    expect(notices.current.value).toBe(null)
  })

  test('drops a film that is cancelled', async () => {
    const { ada } = await alone()
    const playing = ada.maker.play()
    await ada.untilMode('making')
    ada.press('Escape')
    await playing
    expect([ada.editor.mode.value.name, ada.canUndo]).toEqual(['draw', false])
  })
})
