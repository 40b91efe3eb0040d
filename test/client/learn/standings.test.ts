import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { compareWalk, resultsAsCsv } from '../../../client/features/learn/standings.ts'

const walk = (name, cost, hasArrived = true) => ({
  author: `${cost}${name}`,
  name,
  steps: 4,
  cost,
  hasArrived,
})
const csvOf = (...walks) => resultsAsCsv({ shortest: { steps: 4, cost: 5 }, hasCosts: true, walks })

test('equal costs share a place, and namesakes can be told apart', () => {
  expect(
    csvOf(walk('Zoë', 5), walk('Al', 5), walk('Al', 9), walk('Bo', 5, false)).split('\r\n'),
  ).toEqual([
    '\uFEFF"Name","Place","Arrived","Steps","Cost","Least possible cost"',
    '"Zoë",1,"yes",4,5,5',
    '"Al #5Al",1,"yes",4,5,5',
    '"Al #9Al",3,"yes",4,9,5',
    '"Bo",,"no",4,5,5',
    '',
  ])
})

test.each([
  ['=1+1', "'=1+1"],
  ['=A1\nB', "'=A1\nB"],
  ['+49', "'+49"],
  ['-x', "'-x"],
  ['@home', "'@home"],
  ['007', "'007"],
  ['3/4', "'3/4"],
  ['a,"b";=c', 'a,"b";=c'],
  ['🐭', '🐭'],
  ['李', '李'],
])('the name %j stays text', (name, cell) => {
  expect(Papa.parse(csvOf(walk(name, 5))).data[1].slice(0, 2)).toEqual([cell, '1'])
})

test('with costs, a walk is compared in cost and not in length', () => {
  const best = { steps: 4, cost: 4 }
  expect(
    [4, 10].flatMap((cost) => [false, true].map((hasCosts) => compareWalk(cost, best, hasCosts))),
  ).toEqual(['shortest', 'least cost', '6 longer', 'costs 6 more'])
})
