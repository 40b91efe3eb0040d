import { expect, test } from 'vitest'
import { absentAuthors, latestFirst, matchesFilter } from '../../../client/features/host/roster.ts'
import { presentAuthors, splitTag, tagNamesakes } from '../../../client/widgets/names.ts'

const person = (id, name, role = 'edit', author = name) => ({ id, name, role, author, colour: 0 })
const names = (rows) => rows.map(({ name }) => name)

test('people are listed by name, with numbers in their order', () => {
  const people = ['Pupil 10', 'zoe', 'Pupil 2', 'Émile'].map((name, id) => person(id, name))
  expect(names(presentAuthors(people, 'me'))).toEqual(['Émile', 'Pupil 2', 'Pupil 10', 'zoe'])
})

test('an author with several tabs is one row, in the strongest role', () => {
  const tabs = [person(1, 'Ben', 'view'), person(2, 'Ben', 'host'), person(3, 'Ben', 'edit')]
  expect(presentAuthors(tabs, 'me')).toEqual([tabs[1]])
})

test('namesakes are two rows, and my own other tab is none', () => {
  const people = [person(1, 'Ben', 'edit', 'b'), person(2, 'Ben', 'edit', 'a'), person(3, 'me')]
  expect(presentAuthors(people, 'me').map(({ author }) => author)).toEqual(['a', 'b'])
})

test('an author is absent once none of their tabs is here', () => {
  const authors = [person(0, 'Cy'), person(0, 'Ben'), person(0, 'Ada')]
  expect(names(absentAuthors(authors, [person(7, 'Ben')]))).toEqual(['Ada', 'Cy'])
})

test.each([
  ['', true],
  ['zoe', true],
  [' OTT  zo ', true],
  ['zoe owl', false],
  ['.*', false],
])('the filter "%s" matches Zoë Otter: %s', (filter, matches) => {
  expect(matchesFilter('Zoë Otter', filter)).toBe(matches)
})

test.each(['Ben', 'bén', 'B e n.', 'Be\u200bn', 'Ｂｅｎ', 'Ben #aaaa'])(
  '%j is told apart from Ben',
  (name) => {
    const people = [
      person(1, 'Ben', 'edit', 'aaaa1'),
      person(2, name, 'edit', 'bbbb2'),
      person(3, 'Ben 2'),
    ]
    expect(Object.fromEntries(tagNamesakes(people))).toEqual({ aaaa1: '#aaaa', bbbb2: '#bbbb' })
  },
)

test('an author with two tabs is not their own namesake', () => {
  expect(tagNamesakes([person(1, 'Ben'), person(2, 'Ben')]).size).toBe(0)
})

test('the latest to draw comes first, and those who have not keep their order', () => {
  const rows = ['Ada', 'Ben', 'Cy', 'Dee'].map((name, id) => person(id, name))
  const times = new Map(Object.entries({ Ben: 5, Dee: 9 }))
  expect(names(latestFirst(rows, times))).toEqual(['Dee', 'Ben', 'Ada', 'Cy'])
})

test.each([
  ['Ben #k3f9', ['Ben', '#k3f9']],
  ['Ben #1 #k3f9', ['Ben #1', '#k3f9']],
  ['Team #1', ['Team #1']],
  ['#k3f9', ['#k3f9']],
])('the tag of “%s” is told from the name', (full, parts) => {
  expect(splitTag(full)).toEqual(parts)
})
