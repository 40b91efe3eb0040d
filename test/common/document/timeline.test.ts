import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { MazeDocument } from '../../../common/document/document.ts'
import { readEpoch } from '../../../common/document/encoded-epoch.ts'
import { firstEpoch } from '../../../common/document/epoch.ts'
import { EpochTally } from '../../../common/document/epoch-tally.ts'
import { Timeline } from '../../../common/document/timeline.ts'
import { copyMaze } from '../../../common/maze/maze.ts'
import { anyHistory, dab, entry, epochAfter, inOrder, plainFold } from '../../support/history.ts'
import { anyMaze, drawing, drawn } from '../../support/mazes.ts'

const TAIL = { edits: 2, bytes: Infinity, cells: Infinity }

/** Files the entries into epochs of at most `length`, as a server does. */
function timelineOf(maze, entries, length) {
  const epochs = [firstEpoch(maze)]
  const summaries = [{ moments: 0, reachedBack: false }]
  for (const one of entries) {
    const copy = new MazeDocument()
    copy.merge([epochs.pop()])
    copy.append([{ ...one, edits: [one] }])
    epochs.push(copy.encode())
    const { base, entries: inLanes } = readEpoch(copy.encode())
    const tally = new EpochTally(base, inLanes)
    const reachedBack = tally.mayReachBack(one)
    summaries[epochs.length - 1] = { moments: tally.moments, reachedBack }
    if (!reachedBack && inLanes.length < length) continue
    epochs.push(epochAfter(epochs, TAIL))
    summaries.push({ moments: 0, reachedBack: false })
  }
  const read = vi.fn(async (number) => epochs[number])
  return { timeline: new Timeline(summaries, read), read }
}

function changedOutside(before, { maze, areas }) {
  const covers = (x, y) => (a) => x >= a.x && y >= a.y && x < a.x + a.width && y < a.y + a.height
  return [...maze.cells.keys()].filter((index) => {
    const [x, y] = [index % maze.width, Math.floor(index / maze.width)]
    const old = x < before.width ? before.cells[y * before.width + x] : undefined
    return old !== maze.cells[index] && !areas.some(covers(x, y))
  })
}

test('scrubbing in any order shows the maze as it was, and where it differs from the last shown', () => {
  const jumps = fc.array(fc.nat(), { minLength: 8, maxLength: 8 })
  const length = fc.integer({ min: 1, max: 12 })
  return fc.assert(
    fc.asyncProperty(anyMaze(), anyHistory(), length, jumps, async (maze, history, most, picks) => {
      const entries = inOrder(history).map((one, at) => ({ ...one, clock: at + 1 }))
      const { timeline } = timelineOf(maze, entries, most)
      let before = null
      for (const position of [timeline.length, ...picks.map((at) => at % (timeline.length + 1))]) {
        const moment = await timeline.seek(position)
        expect(moment.position).toBe(position)
        expect(moment.maze).toEqual(plainFold(maze, entries.slice(0, moment.entry?.clock ?? 0)))
        if (before) expect(changedOutside(before, moment)).toEqual([])
        else expect(moment.entry).toEqual(entries.at(-1) ?? null)
        before = copyMaze(moment.maze)
        expect(await timeline.visit(moment.instant)).toMatchObject({ position, maze: before })
      }
    }),
    { numRuns: 60 },
  )
})

test('a moment is a whole gesture or an undo, with its author', async () => {
  const bo = { lane: 2, author: 'bo', tab: 'other-tab', clock: 3 }
  const entries = [
    entry(1, dab(1, 0)),
    entry(2, dab(2, 0), { gesture: 1 }),
    entry(1, dab(0, 1), bo),
    entry(4, { type: 'undo', gesture: 1 }),
  ]
  const { timeline } = timelineOf(drawn('S.. ..G'), entries, 10)
  const shown = []
  for (let position = 0; position <= timeline.length; position++) {
    const moment = await timeline.seek(position)
    shown.push(`${drawing(moment.maze)} ${moment.entry?.author ?? '-'}`)
  }
  expect(shown).toEqual(['S.. ..G -', 'S## ..G ada', 'S## #.G bo', 'S.. #.G ada'])
})

test('only the epochs that are looked at are read, and only a few are kept', async () => {
  const entries = Array.from({ length: 10 }, (_, at) => entry(at + 1))
  const { timeline, read } = timelineOf(drawn('S. .G'), entries, 1)
  for (const position of [1, 2, 1, 2, 8, 9, 10, 1]) await timeline.seek(position)
  expect(read.mock.calls.flat()).toEqual([0, 1, 7, 8, 9, 0])
})
