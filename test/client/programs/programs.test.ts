import { expect, test } from 'vitest'
import { ProgramList } from '../../../client/features/programs/program-list.ts'
import { checkPath } from '../../../common/check/check.ts'
import { fingerprintOf } from '../../../common/maze/fingerprint.ts'
import { withPath } from '../../../server/programs/room/solver-report.ts'
import { joinRoom, mazeOf } from '../../support/clients.ts'
import { ask, present } from '../../support/lesson.ts'
import { openFloor } from '../../support/rooms.ts'
import { twoSeated } from '../../support/seat.ts'

const DOWN_FIRST = 'Visited: 0 3 1 4 2 5\nPath: 0 3 4 5'

/** A 3×2 room. `add` brings in a program that has printed that, and `list` is what Ben sees. */
async function withList() {
  const place = await twoSeated(openFloor(3, 2))
  const { editor } = place.ben
  const list = editor.lifetime.capture(() => new ProgramList(editor))
  const add = async (printed = DOWN_FIRST, fields = {}) => {
    const session = await joinRoom(place.room, { name: 'bfs.py', program: 'solver' })
    const print = (text) => {
      const maze = mazeOf(session)
      const about = { maze: fingerprintOf(maze), verdict: 'shortest', message: '', notes: [] }
      session.people.show({
        report: withPath({ ...about, ...fields }, maze, checkPath(maze, text)),
      })
    }
    print(printed)
    const listed = () => list.all.value.find(({ author }) => author === session.access.value.author)
    await expect.poll(() => listed()?.isCurrent).toBe(true)
    return { session, print, listed }
  }
  return { ...place, list, add }
}

test('a report is outdated by an edit, current again after its undo, and not by a title', async () => {
  const { ben, add } = await withList()
  const { listed } = await add()
  ben.click([1, 0])
  expect([listed().isCurrent, listed().trace.solver.cells.length]).toEqual([false, 4])
  ben.press('Ctrl+z')
  ben.editor.edit({ type: 'rename', title: 'Mine' })
  expect(listed().isCurrent).toBe(true)
  ben.editor.edit({ type: 'resize', width: 4, height: 2 })
  expect(listed().trace).toBeNull()
})

test('the first four are drawn unasked, and each can be shown or hidden', async () => {
  const { list, add } = await withList()
  for (let count = 0; count < 5; count++) await add()
  const shown = () => list.all.value.map(({ isShown }) => Number(isShown)).join('')
  expect(shown()).toBe('11110')
  list.toggle(list.all.value[1])
  expect([shown(), list.drawn.value.length]).toEqual(['10110', 3])
  list.showAlone(list.all.value[4])
  expect(shown()).toBe('00001')
  expect(new Set(list.all.value.map(({ name }) => name)).size).toBe(5)
})

test('while the solution is hidden, no path is drawn and none is replayed', async () => {
  const { ada, ben, list, add } = await withList()
  const { listed } = await add()
  list.replay(listed())
  await ada.learning.setSolutionHidden(true)
  await ben.untilMode('draw')
  expect([list.drawn.value, list.canReplay(listed())]).toEqual([[], false])
  expect(ben.learning.replaying.program.value).toBeNull()
})

test('the strip waits for the end of a stroke', async () => {
  const { ben, list, add } = await withList()
  ben.beginDrag([[0, 1]])
  await ben.seesDrawing('S.. #.G')
  await expect.poll(() => ben.session.saveState.value).toBe('saved')
  await add('RRD')
  expect(list.strip.value).toBeNull()
  ben.letGo()
  expect(list.strip.value).toBe('few')
})

test('a replay marks where they part, follows new runs, and outlasts its program', async () => {
  const { ben, list, add } = await withList()
  const { session, print, listed } = await add()
  const { parting, replaying, stepping } = ben.learning
  list.replay(listed())
  await expect.poll(() => parting.value).toEqual({ step: 2, expected: 1, logged: 3 })
  expect(ben.editor.mode.value.Twin).toBeDefined()

  ben.click([2, 0])
  expect(parting.value).toBeNull()
  await expect.poll(() => fingerprintOf(mazeOf(session))).toBe(fingerprintOf(ben.maze))
  print('Visited: 0 1 4 3 5\nPath: 0 1 4 5')
  await expect.poll(() => parting.value).toEqual({ step: 3, expected: 3, logged: 4 })

  session.close()
  await expect.poll(() => list.all.value).toEqual([])
  expect(parting.value.step).toBe(3)
  stepping.close()
  ben.learning.watch(['bfs'])
  expect([replaying.program.value, ben.editor.mode.value.Twin]).toEqual([null, undefined])
})

test('a presentation ends a replay, and its host must end it to begin one', async () => {
  const { ada, ben, list, add } = await withList()
  const { listed } = await add()
  list.replay(listed())
  await present(ada.session)
  await ben.untilMode('follow')
  expect(ben.learning.replaying.program.value).toBeNull()
  ada.editor.layout.replayedProgram.value = listed().author
  expect([ada.notice, ada.learning.replaying.program.value]).toEqual([
    'End the presentation first.',
    null,
  ])
})

test('in a class the wrong ones come first, and one with no path takes no place on the maze', async () => {
  const { list, add } = await withList()
  for (let count = 0; count < 4; count++) await add()
  const { listed } = await add('No path', { verdict: 'stops-short' })
  expect([list.strip.value, list.all.value[0].author]).toEqual(['crowd', listed().author])
  expect(list.drawn.value).toHaveLength(4)
})

test('there is no replay during a question, or of a search of another maze', async () => {
  const { ada, ben, list, add } = await withList()
  const [plain, other] = [await add(), await add(DOWN_FIRST, { caution: 'The start moves.' })]
  expect([plain, other].map(({ listed }) => list.canReplay(listed()))).toEqual([true, false])
  await ask(ada.session)
  await ben.untilMode('vote')
  expect(list.canReplay(plain.listed())).toBe(false)
})
