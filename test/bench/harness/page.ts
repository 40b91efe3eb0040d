import { formatNamed } from '../../../common/formats/list.ts'
import { overLan } from '../../support/browser.ts'

/** A room of that maze, as `{id, links}`. */
export function createRoomOf(server, maze) {
  return server.createRoom(formatNamed('json').write(maze))
}

/** A laptop's window in a profile of its own. */
export async function newPage(browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })
  page.on('pageerror', (error) => {
    throw error
  })
  return page
}

/** Opens a link over plain HTTP, and resolves with the page once it shows the route. */
export async function enterRoom(page, link) {
  await page.goto(overLan(link))
  await page.getByTestId('route').getByText('steps').waitFor({ timeout: 60_000 })
  return page
}

export async function openPage(browser, link) {
  return enterRoom(await newPage(browser), link)
}

/** Gives the function that says where a cell's centre is in the window, until the view moves. */
export async function cellLocator(page) {
  const stage = page.getByRole('application', { name: 'Maze' })
  const box = await stage.boundingBox()
  const [left, top, size] = (await stage.getAttribute('data-view')).split(' ').map(Number)
  return ([x, y]) => [box.x + left + (x + 0.5) * size, box.y + top + (y + 0.5) * size]
}

/** Each task that the page's main thread ran during `work`, as `{ms, cpuMs}`. */
export async function traceTasks(browser, page, work) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] })
  await work()
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`
  const main = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf)
  return traceEvents
    .filter((event) => event.name === 'RunTask' && event.dur && main.includes(threadOf(event)))
    .map(({ dur, tdur = 0 }) => ({ ms: dur / 1000, cpuMs: tdur / 1000 }))
}
