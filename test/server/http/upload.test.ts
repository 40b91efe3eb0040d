import { expect, test } from 'vitest'
import { drawing } from '../../support/mazes.ts'
import { sharedServer } from '../../support/server.ts'

const MATRIX = '1,1,0\n0,1,1\n1,1,0\n'
const upload = (server, query) =>
  server.request(`/api/rooms?${query}`, { method: 'POST', body: MATRIX })

test('the query of an upload corrects the reader’s guesses', async () => {
  const server = await sharedServer()
  const { id, links } = await (
    await upload(server, 'from=matrix&wall=0&start=0,0&goal=2,1&goal=0,2')
  ).json()
  const keys = { view: new URL(links.view).hash.slice(1) }
  expect(drawing(await server.exportMaze({ id, keys }))).toBe('S.# #.G G.#')
})

test('the query of an upload passes on a grid and a layer', async () => {
  const { warnings } = await (await upload(await sharedServer(), 'cells=3x3&layer=World')).json()
  expect(warnings.filter((warning) => warning.includes('ignored'))).toHaveLength(2)
})

test.each([
  ['start=left', 'start cannot be "left"'],
  ['from=gif', 'from cannot be "gif"'],
  ['cells=many', 'cells cannot be "many"'],
  ['goal=9,9', '(9,9)'],
])('%s is refused with its cause', async (query, cause) => {
  const response = await upload(await sharedServer(), query)
  expect([response.status, (await response.json()).error]).toEqual([
    400,
    expect.stringContaining(cause),
  ])
})
