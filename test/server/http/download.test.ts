import { expect, test } from 'vitest'
import { fileOf } from '../../support/rooms.ts'
import { sharedServer } from '../../support/server.ts'

async function downloads(file) {
  const server = await sharedServer()
  const { id, keys } = await server.createRoom(file)
  const headers = { Authorization: `Bearer ${keys.view}` }
  return (query) => server.request(`/api/rooms/${id}/maze?${query}`, { headers })
}

test('a download is named by its title, in any script, and says what its format loses', async () => {
  const download = await downloads(fileOf('S5. ..G', { title: '迷路 "1"\r\nX: y' }))
  const { headers } = await download('format=tiles')
  const [, name] = /filename\*=UTF-8''(.+)$/.exec(headers.get('Content-Disposition'))
  expect(decodeURIComponent(name)).toBe('迷路 1 X y.csv')
  expect(JSON.parse(headers.get('Mazeroom-Losses')).join()).toMatch(/cost/i)
  expect((await download('format=json')).headers.has('Mazeroom-Losses')).toBe(false)
})

test('pictures, worksheets and paths are served with their options', async () => {
  const download = await downloads(fileOf('S#. ..G'))
  const text = async (query) => (await download(query)).text()
  expect((await text('format=path-indices')).match(/\d+/g)).toEqual(['0', '3', '4', '5'])
  expect((await text('format=svg&solution=true')).length).toBeGreaterThan(
    (await text('format=svg')).length,
  )
  expect(await text('format=worksheet&paper=letter')).toMatch(/MediaBox ?\[0 0 (612 792|792 612)\]/)
})

test.each([
  ['format=svg&solution=maybe', 'solution is true or false.'],
  ['format=pdf&paper=a3', 'paper is a4 or letter.'],
  ['format=png&cellSize=0', 'cellSize is a whole number of pixels.'],
  ['format=path-indices', expect.stringContaining('a wall covers the goal')],
])('%s is refused with its cause', async (query, error) => {
  const response = await (await downloads(fileOf('S. .#')))(query)
  expect([response.status, await response.json()]).toEqual([400, { error }])
})
