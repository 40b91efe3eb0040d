import { readFileSync } from 'node:fs'
import { encodeAny } from 'lib0/buffer'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { unpackMaze } from '../../../common/document/change.ts'
import { DOCUMENT_FORMAT, MazeDocument } from '../../../common/document/document.ts'
import { mazeOfEpoch } from '../../../common/document/epoch.ts'
import { THIN_WALLS, WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { fixture } from '../../support/cli.ts'
import { edit, entry, inOrder } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'

// Rooms on people's disks hold these bytes, so the file is never written again.
describe('a stored epoch of format 1', () => {
  const stored = readFileSync(fixture('document-format-1.bin'))

  test('gives its base, and every edit with its author, numbers and time', () => {
    const copy = new MazeDocument()
    const entries = copy.merge([stored])
    const { maze, tail, clock } = copy.readBase()
    expect([drawing(unpackMaze(maze)).slice(0, 8), maze.title, clock]).toEqual([
      'STL..#..',
      'Base',
      2,
    ])
    expect(
      inOrder([...tail, ...entries]).map(
        (one) =>
          `${one.clock} ${one.time} ${one.lane} ${one.author} ${one.tab} ${one.n}/${one.gesture} ${one.action.type}`,
      ),
    ).toEqual([
      '2 1700000002 5 ada ada-tab-1 2/2 replace',
      '3 1700000003 4000000000 ada ada-tab-1 3/3 resize',
      '4 1700000004 7 bo bo-tab-1 1/1 paint',
      '4 1700000004 4000000000 ada ada-tab-1 4/4 paint',
      '5 1700000005 7 bo bo-tab-1 2/2 rename',
      '5 1700000005 4000000000 ada ada-tab-1 5/5 remove-teleporter',
      '6 1700000006 7 bo bo-tab-1 3/3 paint',
      '6 1700000006 4000000000 ada ada-tab-1 6/5 place',
      '7 1700000007 7 bo bo-tab-1 4/4 undo',
      '7 1700000007 4000000000 ada ada-tab-1 7/7 undo',
      '8 1700000008 4000000000 ada ada-tab-1 8/8 redo',
    ])
  })

  test('folds to the maze that it always did', () => {
    const maze = mazeOfEpoch(stored)
    const walls = [...maze.cells].flatMap((cell, at) =>
      cell & THIN_WALLS ? [[at, cell & THIN_WALLS]] : [],
    )
    expect([maze.kind, maze.title, drawing(maze)]).toEqual([
      'thin',
      'Théseus 🧶',
      'S.#2.G ..9#L. #T3..G 444444',
    ])
    expect(walls).toEqual([
      [6, WALL_RIGHT],
      [7, WALL_BELOW],
      [14, WALL_RIGHT],
    ])
  })
})

test('a document of a later format is refused', () => {
  const later = new Y.Doc()
  later.getMap('meta').set('base', encodeAny({ format: DOCUMENT_FORMAT + 1 }))
  expect(() => mazeOfEpoch(Y.encodeStateAsUpdate(later))).toThrow(`format ${DOCUMENT_FORMAT + 1}`)
})

describe('catching a peer up', () => {
  const append = (copy, n) => copy.append([{ lane: 1, author: 'ada', edits: [edit(n)] }])
  const ahead = new MazeDocument()
  const behind = new MazeDocument()
  behind.merge([append(ahead, 1)])
  append(ahead, 2)

  test('sends only what it lacks', () => {
    const missing = ahead.encodeSince(behind.stateVector())
    expect(new MazeDocument().merge([missing])).toEqual([])
    expect(new MazeDocument().merge([behind.encode(), missing])).toEqual([entry(1), entry(2)])
  })

  test('is impossible if it has edits that were lost here, or its vector is damaged', () => {
    expect(behind.encodeSince(ahead.stateVector())).toBeNull()
    expect(ahead.encodeSince(Uint8Array.of(200))).toBeNull()
  })
})
