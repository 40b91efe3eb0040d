// People at real editors, in Node. A seat has the verbs of a `Participant`, and no page.

import './page-worker.ts'
import { expect, onTestFinished } from 'vitest'
import { currentRouteWords } from '../../client/editor/components/route-status.tsx'
import { Editor } from '../../client/editor/editor.ts'
import { Keyboard } from '../../client/editor/input/keyboard.ts'
import { Pointer } from '../../client/editor/input/pointer.ts'
import { StrayInput } from '../../client/editor/input/stray-input.ts'
import { TOOL_LIST } from '../../client/editor/tools/tools.ts'
import { files } from '../../client/features/files/index.ts'
import { extension as history } from '../../client/features/history/extension.ts'
import { Replay } from '../../client/features/history/replay.ts'
import { extension as learn } from '../../client/features/learn/extension.ts'
import { Learning } from '../../client/features/learn/learning.ts'
import { Unsent } from '../../client/features/learn/unsent.ts'
import { Maker } from '../../client/features/maze/maker.ts'
import { joinRoom } from './clients.ts'
import { drawing } from './mazes.ts'
import { sharedServerInProcess } from './server.ts'

// Node 20 has none, and the choice of paper reads it.
globalThis.navigator ??= { language: 'en-GB' }

/** A new room on the shared server, with its host `ada` and an editor `ben` in it. */
export async function twoSeated(file) {
  const server = await sharedServerInProcess()
  const room = await server.createRoom(file)
  const [ada, ben] = await Promise.all([sit(room, { role: 'host' }), sit(room, { name: 'Ben' })])
  return { server, room, ada, ben }
}

/** `options` are those of `joinRoom`, `features` beside those that have modes or open files, and the `unsent` of an earlier seat. */
export async function sit(room, { features = [], unsent, ...options } = {}) {
  const seat = new Seat(await joinRoom(room, options), features, unsent)
  onTestFinished(() => seat.editor.dispose())
  return seat
}

const MODIFIERS = { Ctrl: 'ctrlKey', Cmd: 'metaKey', Alt: 'altKey', Shift: 'shiftKey' }

function flags(modifiers) {
  return Object.fromEntries(modifiers.map((name) => [MODIFIERS[name], true]))
}

export class Seat {
  /** What the keys go to. */
  focus = 'maze'
  /** How far this person's clock has been put forward. */
  skipped = 0

  constructor(session, features = [], unsent = new Unsent()) {
    this.unsent = unsent
    this.session = session
    this.editor = new Editor(session, session.shared.value, [
      files,
      (editor) => {
        this.learning = new Learning(editor, unsent)
        return learn(editor, this.learning)
      },
      (editor) => {
        this.replay = new Replay(editor)
        return history(editor, this.replay)
      },
      ...features,
    ])
    this.editor.viewport.screen.value = { width: 1000, height: 600 }
    this.maker = new Maker(this.editor)
    const strays = new StrayInput(this.editor)
    this.pointer = new Pointer(this.editor, strays)
    this.keyboard = new Keyboard(this.editor, strays)
  }

  get maze() {
    return this.editor.shared.maze.value
  }

  /** Makes an empty maze from the Maze tab, and agrees to replace the room's if asked. */
  async createEmpty(width, height) {
    const { recipe } = this.maker
    recipe.pattern.value = 'blank'
    recipe.width.value = `${width}`
    recipe.height.value = `${height}`
    const stop = this.editor.notices.question.subscribe(
      (asked) => asked?.confirm === 'Replace the maze' && asked.answer(true),
    )
    await this.maker.create().finally(stop)
  }

  get drawing() {
    return drawing(this.maze)
  }

  get notice() {
    return this.editor.notices.current.value?.text
  }

  get canUndo() {
    return this.editor.shared.canUndo.value
  }

  get now() {
    return performance.now() + this.skipped
  }

  /** Stamps the following input as that much later. */
  putClockForward(ms) {
    this.skipped += ms
  }

  /** Waits until the status line starts with `start`. */
  seesRoute(start) {
    const read = () => {
      const { headline, detail } = currentRouteWords(this.editor)
      return (headline + detail).slice(0, start.length)
    }
    return expect.poll(read).toBe(start)
  }

  seesDrawing(rows) {
    return expect.poll(() => this.drawing).toBe(rows)
  }

  untilMode(name) {
    return expect.poll(() => this.editor.mode.value.name).toBe(name)
  }

  /** Where a cell's centre is on the screen. Fractions reach its edges. */
  locate([column, row]) {
    const { x, y, size } = this.editor.viewport.view.value
    return [x + (column + 0.5) * size, y + (row + 0.5) * size]
  }

  /** `phase` is `down`, `move` or `up`. `how` holds the fields of a pointer event that differ from a mouse's. */
  point(phase, at, how = {}) {
    const mouse = { pointerId: 1, pointerType: 'mouse', isPrimary: true, button: 0 }
    this.pointer[phase](
      { ...mouse, clientX: at[0], clientY: at[1], timeStamp: this.now, ...how },
      at,
    )
    this.last = { at, how }
  }

  /** A press on a control that lies at that point of the screen. */
  pressControl([clientX, clientY], timeStamp = this.now) {
    this.pointer.downElsewhere({ clientX, clientY, timeStamp })
  }

  hover(cell) {
    this.point('move', this.locate(cell), this.held)
  }

  /** Presses on the first cell and jumps to each of the others, without letting go. */
  beginDrag([first, ...rest], how = {}) {
    this.held = how
    this.hover(first)
    this.point('down', this.locate(first), how)
    for (const cell of rest) this.hover(cell)
  }

  letGo() {
    this.point('up', this.last.at, this.last.how)
    this.held = undefined
  }

  dragWith(how, ...cells) {
    this.beginDrag(cells, how)
    this.letGo()
  }

  drag(...cells) {
    this.dragWith({}, ...cells)
  }

  click(cell, ...modifiers) {
    this.dragWith(flags(modifiers), cell)
  }

  /** Such as `Ctrl+z`. `how` holds further fields of the event. */
  keyDown(chord, how = {}) {
    const [key, ...modifiers] = chord.split(/\+(?=.)/).reverse()
    const press = { key, code: '', timeStamp: this.now, ...flags(modifiers), ...how }
    return this.keyboard.down(press, this.focus)
  }

  press(...chords) {
    for (const chord of chords) {
      this.keyDown(chord)
      this.keyboard.up({ key: chord })
    }
  }

  /** Picks a tool by its label. */
  pick(label) {
    this.editor.toolbox.choose(TOOL_LIST.find(([, tool]) => tool.label === label)[0])
  }
}

export const TOUCH = { pointerId: 2, pointerType: 'touch' }
export const PEN = { pointerId: 3, pointerType: 'pen' }
