import { expect, test } from 'vitest'
import { standardAssignment } from '../../../common/exam/assignment.ts'
import { diagnose } from '../../../common/exam/bugs.ts'
import { builtInSet, mazesToConfirm } from '../../../common/exam/set.ts'
import { answerBy } from '../../support/solvers.ts'

function bugsOf(program, format = 'tiles', size = undefined, change = (answer) => answer) {
  const assignment = standardAssignment(format, size)
  const answersTo = (mazes) => mazes.map((maze) => change(answerBy(program, maze)))
  const answers = answersTo(builtInSet(assignment))
  const { solver } = diagnose(answers, format)
  if (solver) answers.push(...answersTo(mazesToConfirm(assignment, solver)))
  return diagnose(answers, format).bugs
}

const crashed = (answer) => ({ ...answer, verdict: 'crashed', check: null, passed: false })

test.each([
  ['stack', 'RDLU', 'tiles', 'depth-first'],
  ['stack', 'ULDR', 'walls', 'depth-first'],
  ['recursive', 'UDLR', 'tiles', 'depth-first'],
  ['recursive', 'DRUL', 'text', 'depth-first'],
  ['two-way', 'UDLR', 'tiles', 'two-way-teleporter'],
  ['ignores-jump', 'LRUD', 'tiles', 'ignored-teleporter'],
])('%s in the order %s on %s is %s', (bug, order, format, name) => {
  for (const size of [undefined, 6]) expect(bugsOf({ bug, order }, format, size)).toEqual([name])
})

test('another order of neighbours is a bug only where the rules are strict', () => {
  expect(bugsOf({ order: 'RDUL', isStrict: true })).toEqual(['neighbour-order'])
  expect(bugsOf({ order: 'RDUL' })).toEqual([])
})

test('a crash wherever there is no route is named, beside another bug too', () => {
  const crashesWithoutRoute = (answer) => (answer.test.route ? answer : crashed(answer))
  expect(bugsOf({}, 'tiles', undefined, crashesWithoutRoute)).toEqual(['no-route'])
  expect(bugsOf({ bug: 'stack' }, 'walls', 5, crashesWithoutRoute)).toEqual([
    'depth-first',
    'no-route',
  ])
})

test('a program that crashes on one maze, or on all, is given no name', () => {
  const once = (answer) => (answer.test.name === 'no-route' ? crashed(answer) : answer)
  expect(bugsOf({}, 'tiles', undefined, once)).toEqual([])
  expect(bugsOf({}, 'tiles', undefined, crashed)).toEqual([])
})

test.each(['greedy', 'diagonal', 'never-U', 'counts-jump', 'may-jump', 'marks-late', 'last-row'])(
  '%s is not taken for a bug that has a name',
  (bug) => {
    expect([bugsOf({ bug }), bugsOf({ bug }, 'text', 10), bugsOf({ bug }, 'walls', 4)]).toEqual([
      [],
      [],
      [],
    ])
  },
)
