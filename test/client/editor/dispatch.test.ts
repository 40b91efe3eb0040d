// Every kind of input, in every mode, role and room rule.

import { expect, test } from 'vitest'
import { redo, undo } from '../../../client/editor/commands.ts'
import {
  copySelection,
  drop,
  paste,
  pasteLastCopied,
} from '../../../client/editor/input/clipboard.ts'
import { revertAuthor } from '../../../client/editor/revert.ts'
import { TOOL_LIST } from '../../../client/editor/tools/tools.ts'
import { regionToText } from '../../../common/draw/clipboard.ts'
import { copyRegion } from '../../../common/draw/region.ts'
import { joinRoom, untilSaved } from '../../support/clients.ts'
import { ask, present } from '../../support/lesson.ts'
import { drawn } from '../../support/mazes.ts'
import { fileOf } from '../../support/rooms.ts'
import { PEN, sit, TOUCH, twoSeated } from '../../support/seat.ts'
import { sharedServerInProcess } from '../../support/server.ts'

const START = 'S#T.. ..#L. ..... ....G'
const FILE = ',W,\n,,\n'
const REGION = regionToText(copyRegion(drawn('S## ..G'), { x: 1, y: 0, width: 2, height: 1 }))

const selectAllAnd = (key) => (seat) => seat.press('Ctrl+a', key)

/** A file is read in a worker. That ends in a notice, whether it was opened or refused. */
const untilTold = (seat) => expect.poll(() => seat.notice, { interval: 1 }).toBeDefined()

/** Each changes the starting maze if it may. Redo is first, since any edit ends what can be redone. */
const INPUTS = {
  'Ctrl+Shift+Z': (seat) => seat.press('Ctrl+Shift+Z'),
  'the Redo button': (seat) => redo(seat.editor),
  'Ctrl+Z': (seat) => seat.press('Ctrl+z'),
  'the Undo button': (seat) => undo(seat.editor),
  click: (seat) => seat.click([1, 2]),
  drag: (seat) => seat.drag([1, 2], [3, 2]),
  'dragging a marker': (seat) => seat.drag([2, 0], [4, 0]),
  'Shift-click': (seat) => seat.click([1, 2], 'Shift'),
  'Ctrl-click': (seat) => seat.click([1, 2], 'Ctrl'),
  'Cmd-click': (seat) => seat.click([1, 2], 'Cmd'),
  tap: (seat) => seat.dragWith(TOUCH, [1, 2]),
  swipe: (seat) => seat.dragWith(TOUCH, [1, 2], [3, 2]),
  pen: (seat) => seat.dragWith(PEN, [1, 2]),
  'a pen’s eraser': (seat) => seat.dragWith({ ...PEN, button: 5 }, [1, 0]),
  Space: (seat) => seat.press('Shift+ArrowDown', ' '),
  Enter: (seat) => seat.press('Shift+ArrowDown', 'Enter', 'Enter'),
  ...Object.fromEntries(
    TOOL_LIST.filter(([name, { edits }]) => edits && name !== 'select').map(
      ([, { label, key }]) => [
        label,
        (seat) => {
          seat.press(key)
          seat.drag([1, 0], [1, 2])
        },
      ],
    ),
  ),
  'moving a selection': (seat) => {
    seat.press('v')
    seat.drag([1, 0], [1, 1])
    seat.drag([1, 0], [1, 2])
  },
  Delete: selectAllAnd('Delete'),
  Mirror: selectAllAnd('Shift+H'),
  Rotate: (seat) => {
    seat.press('v')
    seat.drag([1, 0], [2, 1])
    seat.press('Shift+R')
  },
  'pasting a region': (seat) => paste(seat.editor, REGION),
  'the Paste button': (seat) => pasteLastCopied(seat.editor),
  'pasting a maze': (seat) => {
    paste(seat.editor, FILE)
    return untilTold(seat)
  },
  'dropping a file': (seat) => {
    drop(seat.editor, [new File([FILE], 'maze.csv')])
    return untilTold(seat)
  },
  Create: (seat) => seat.createEmpty(3, 3),
  Generate: (seat) =>
    seat.maker.generate({ algorithm: 'wilson', kind: 'block', width: 9, height: 9, seed: 1 }),
  Convert: (seat) => seat.maker.convert('thin'),
  Resize: (seat) => seat.maker.resize({ width: 6, height: 4 }),
  Clear: (seat) => seat.maker.clear(),
  'Remove teleporter': (seat) => seat.maker.removeTeleporter(),
  Title: (seat) => seat.editor.edit({ type: 'rename', title: 'Another' }),
}

/** These mean the same in every mode, and never change the maze. */
const HARMLESS = {
  'Alt-click': (seat) => seat.click([1, 2], 'Alt'),
  'right-drag': (seat) => seat.dragWith({ button: 2 }, [1, 2], [1.5, 2]),
  wheel: (seat) => seat.pointer.wheel({}, [0, 10], [0, 0]),
  'a key in a field': (seat) => {
    seat.focus = 'elsewhere'
    seat.press('Ctrl+z', ' ', 'Ctrl+a', 'Delete')
    seat.focus = 'maze'
  },
}

/** Nothing can be presented during a race. */
const lessonBy = (begin) => (_seat, teacher) => teacher.rules.value.race || begin(teacher, 1)

const MODES = {
  draw: { draws: true, enter() {} },
  // Space plays the search.
  step: { draws: true, takes: 'Space', enter: (seat) => seat.learning.watch(['bfs']) },
  check: { draws: true, enter: (seat) => seat.learning.checkPath('RD') },
  follow: { draws: false, enter: lessonBy(present) },
  vote: { draws: false, enter: lessonBy(ask) },
  walk: { draws: false, enter: (seat) => seat.learning.practise() },
  past: {
    draws: false,
    async enter({ replay }) {
      await replay.history.refresh()
      replay.seek(0)
      await expect.poll(() => replay.shown.value).not.toBeNull()
    },
  },
}

/** The host's commands that make each rule, and the roles that may draw under it. */
const RULES = {
  open: { commands: ['take-pen'], roles: ['host', 'edit'] },
  'hidden solution': { commands: ['take-pen', 'hide-solution'], roles: ['host', 'edit'] },
  frozen: { commands: ['take-pen', 'freeze'], roles: ['host'] },
  'frozen, with the pen': { commands: ['freeze'], roles: ['host', 'edit', 'view'] },
  race: { commands: ['start-race'], roles: [] },
}

/**
 * A race makes everyone walk, every host steers a presentation, and only a host may run a search while
 * the solution is hidden.
 */
function modeReached(mode, role, rule) {
  if (rule === 'race' && mode !== 'past') return 'walk'
  if (mode === 'follow' && role === 'host') return 'step'
  return rule === 'hidden solution' && mode === 'step' && role !== 'host' ? 'draw' : mode
}

const stateOf = ({ maze }) => JSON.stringify({ ...maze, cells: [...maze.cells] })

/** Someone with steps to undo and redo and a region to paste, so that no input fails for want of them. */
async function prepared(room, teacher, role) {
  const seat = await sit(room, { role, name: 'Ben' })
  const { author } = seat.session.access.value
  await teacher.request('host', { type: 'give-pen', author })
  await expect.poll(() => seat.editor.canEdit.value).toBe(true)
  for (const x of [0, 1, 2, 3]) seat.click([x, 3])
  seat.press('Ctrl+z', 'Ctrl+z', 'v')
  seat.drag([0, 3], [1, 3])
  copySelection(seat.editor)
  seat.press('b')
  await untilSaved(seat.session)
  return { seat, author }
}

const CASES = Object.keys(RULES).flatMap((rule) =>
  ['host', 'edit', 'view'].map((role) => [role, rule]),
)

test.each(CASES)('with the %s link under the rule “%s”', async (role, rule) => {
  const server = await sharedServerInProcess()
  for (const [mode, { enter }] of Object.entries(MODES)) {
    const room = await server.createRoom(fileOf(START))
    const teacher = await joinRoom(room, { role: 'host' })
    const { seat, author } = await prepared(room, teacher, role)
    const { editor, session } = seat
    for (const type of RULES[rule].commands) await teacher.request('host', { type, author })
    await expect.poll(() => session.rules.value).toEqual(teacher.rules.value)
    await enter(seat, teacher)
    const reached = modeReached(mode, role, rule)
    await seat.untilMode(reached)

    const inputs = { ...INPUTS, ...HARMLESS }
    if (role === 'host') inputs.Revert = () => revertAuthor(editor, { author, name: 'Ben' })
    const changedBy = []
    for (const [name, input] of Object.entries(inputs)) {
      const before = stateOf(seat)
      editor.viewport.fit()
      editor.notices.show(null)
      seat.pointer.leave()
      await input(seat)
      if (stateOf(seat) === before) continue
      changedBy.push(name)
      // Back to the starting maze, except after an undo or a redo.
      if (!/Z$|do button$/.test(name) && name !== 'Revert') session.shared.value.undo()
      seat.press('b')
    }

    const { draws, takes } = MODES[reached]
    const mayDraw = draws && RULES[rule].roles.includes(role)
    const expected = Object.keys(inputs).filter(
      (name) => mayDraw && !(name in HARMLESS) && name !== takes,
    )
    expect(changedBy, mode).toEqual(expected)
    await expect.poll(() => session.shared.value.unsavedCount.value).toBe(0)
    expect(session.drafts.value, mode).toEqual([])
    expect(await server.exportMaze(room), mode).toEqual(seat.maze)
  }
})

test.each([
  ['draw', START],
  ['follow', 'S#T.. ..#L. .#... ....G'],
])('Restore leaves the past, and then obeys the mode beneath it: %s', async (mode, result) => {
  const { ada, ben } = await twoSeated(fileOf(START))
  ben.click([1, 2])
  await untilSaved(ben.session)
  await MODES[mode].enter(ben, ada.session)
  await ben.untilMode(mode)
  await MODES.past.enter(ben)
  ben.replay.restore()
  await untilTold(ben)
  expect([ben.editor.mode.value.name, ben.drawing]).toEqual([mode, result])
})
