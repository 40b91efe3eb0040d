import { readFileSync } from 'node:fs'
import { decode } from 'fast-png'
import { expect, test } from 'vitest'
import { exportMaze } from '../../common/export/export.ts'
import { FORMAT_NAMES } from '../../common/formats/names.ts'
import { createCanvas } from '../../server/text-canvas.ts'
import { fixture } from '../support/cli.ts'
import { download, pickFile } from '../support/files.ts'
import { twoInRoom, withSeatedBen } from '../support/participant.ts'
import { fileOf, openFloor } from '../support/rooms.ts'

const TITLE = '迷路 <i>متاهة & Co'

const pageSizes = (pdf) =>
  [...pdf.toString('latin1').matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(
    ([, width, height]) => `${Math.round(width)}×${Math.round(height)}`,
  )

/** The worksheet is a late part, which a key fetches: here the first of Ctrl+P. */
async function untilPrintable(page) {
  await page.keyboard.press('Control')
  await page.waitForFunction(() => {
    dispatchEvent(new Event('beforeprint'))
    const isReady = document.querySelector('.worksheet section') !== null
    dispatchEvent(new Event('afterprint'))
    return isReady
  })
}

/** Prints as the browser's own command does. Returns the paper of each page, and the words on it. */
async function print({ page }) {
  await untilPrintable(page)
  await page.evaluate(() => {
    const note = () => {
      window.printed = [...document.querySelectorAll('.worksheet header')].map((header) =>
        [...header.children].map(({ textContent }) => textContent),
      )
    }
    addEventListener('beforeprint', note, { once: true })
  })
  const papers = pageSizes(await page.pdf({ preferCSSPageSize: true }))
  return { papers, words: await page.evaluate(() => window.printed) }
}

test.each([
  ['map1.csv', 'tiles', '40 steps'],
  ['maze4x4.txt', 'walls', '6 steps'],
])('%s, opened by one person, is saved by another byte for byte', async (name, format, steps) => {
  const { ada, ben } = await twoInRoom(openFloor(3, 2))
  const file = readFileSync(fixture(name))
  await pickFile(ada, name, file)
  await ben.sees('route', steps)
  await ben.openTab('File')
  await ben.page.getByLabel('Format').selectOption(format)
  expect((await download(ben, 'Save')).bytes).toEqual(file)
})

test('the likely formats come first: those just used, then those that suit the maze', async () => {
  const { ada, ben } = await twoInRoom(openFloor(3, 2))
  const expectFirst = async (person, ...names) => {
    await person.openTab('File')
    const format = person.page.getByLabel('Format', { exact: true })
    const options = format.locator('optgroup[label=Suggested] option')
    await expect
      .poll(() => options.evaluateAll((all) => all.map(({ value }) => value)))
      .toEqual(names)
    expect(await format.inputValue()).toBe(names[0])
    expect(await format.locator('option').count()).toBe(FORMAT_NAMES.length)
  }
  await expectFirst(ben, 'json', 'tiles', 'text')
  await pickFile(ada, 'maze4x4.txt', readFileSync(fixture('maze4x4.txt')))
  await expectFirst(ada, 'walls', 'json', 'line-art')
  await expectFirst(ben, 'json', 'walls', 'line-art')
  await ben.page.getByLabel('Format', { exact: true }).selectOption('hex')
  await download(ben, 'Save')
  await expectFirst(ben, 'hex', 'json', 'walls', 'line-art')
  await ben.page.reload()
  await expectFirst(ben, 'hex', 'json', 'walls', 'line-art')
})

test('what a format would lose is listed before anything is downloaded', async () => {
  const { ben } = await twoInRoom(fileOf('ST5 .LG', { title: TITLE }))
  const names = []
  ben.page.on('download', (file) => names.push(file.suggestedFilename()))
  await ben.openTab('File')
  await ben.page.getByLabel('Format').selectOption('matrix')
  await ben.button('Save').click()
  const losses = ben.page.getByRole('dialog').getByRole('listitem')
  await expect
    .poll(() => losses.allTextContents())
    .toEqual([
      '1 cell loses its cost: all floor costs 1.',
      'The teleporter at (1,0) and its landing at (1,1) are lost.',
      'The title is lost.',
    ])
  await ben.button('Cancel').click()
  await ben.button('Save').click()
  expect(`${(await download(ben, 'Save anyway')).bytes}`).toBe('2,0,0\n0,0,3\n')
  expect(names).toEqual(['迷路 i متاهة & Co.csv'])
})

test('pictures come with or without the solution, on the chosen paper', async () => {
  const { server, room, ben } = await twoInRoom(fileOf('S#. ... .#G', { title: 'Mine' }))
  const maze = await server.exportMaze(room)
  await ben.openTab('File')
  await ben.page.getByRole('radio', { name: 'A4' }).check()
  // Each canvas sets a PNG's title in its own way, so the pixels below that are compared.
  const comparable = (kind, bytes) =>
    kind === 'png'
      ? Buffer.from(decode(bytes).data.subarray(58 * decode(bytes).width))
      : Buffer.from(bytes)
  for (const solution of [false, true]) {
    await ben.page.getByLabel('With the solution').setChecked(solution)
    for (const kind of ['png', 'svg', 'pdf']) {
      await ben.page.getByRole('radio', { name: kind }).check()
      const { name, bytes } = await download(ben, 'Save the picture')
      const expected = exportMaze(maze, kind, { solution, paper: 'a4', createCanvas }).bytes
      expect([name, comparable(kind, bytes)]).toEqual([`Mine.${kind}`, comparable(kind, expected)])
    }
  }
})

test('the path is downloaded, and copied on plain HTTP', async () => {
  const { ben } = await twoInRoom(fileOf('S#. ..G'))
  await ben.openTab('File')
  await ben.page.getByText('The path as text').click()
  expect(`${(await download(ben, 'Download')).bytes}`).toBe('0,0\n0,1\n1,1\n2,1\n')
  await ben.page.getByRole('radio', { name: 'Letters' }).check()
  await ben.button('Copy').click()
  await ben.page.getByLabel('Title').focus()
  await ben.press('ControlOrMeta+V')
  expect((await ben.page.getByLabel('Title').inputValue()).trim()).toBe('DRR')
})

test('printing gives the worksheet and then the answer, on A4 or Letter', async () => {
  const { ada, ben } = await twoInRoom(fileOf('S#. ... .#G', { title: TITLE }), { locale: 'de-DE' })
  const words = [
    [TITLE, 'Find the shortest way from S to G.'],
    [TITLE, 'Answer: 4 steps.'],
  ]
  expect(await print(ada)).toEqual({ papers: ['595×842', '595×842'], words })
  await ben.openTab('File')
  await ben.page.getByRole('radio', { name: 'Letter', exact: true }).check()
  expect(await print(ben)).toEqual({ papers: ['612×792', '612×792'], words })
  expect(pageSizes((await download(ben, 'Save it as a PDF')).bytes)).toEqual(['612×792', '612×792'])
})

test.each([
  [41, 'A shaded cell costs its number', ['7']],
  [150, 'Darker cells cost more', []],
])(
  'a print of %i cells a side has the costs that its legend promises',
  async (side, legend, digits) => {
    const rows = Array.from({ length: side }, (_, y) => (y === 1 ? '7' : '.').padEnd(side, '.'))
    const { ada } = await withSeatedBen(fileOf(rows.join(' ')))
    await untilPrintable(ada.page)
    const [notes, labels] = await ada.page.evaluate(() => {
      dispatchEvent(new Event('beforeprint'))
      const puzzle = document.querySelector('.worksheet section')
      return ['p', 'text'].map((tag) =>
        [...puzzle.querySelectorAll(tag)].map((one) => one.textContent),
      )
    })
    expect(notes[1]).toContain(legend)
    expect(labels).toEqual([...digits, 'G', 'S'])
  },
)

test.each([
  [20, 60, 'en-US', '612×792'],
  [50, 39, 'en-GB', '842×595'],
  [50, 39, 'en-US', '792×612'],
])('a maze of %i×%i still takes two pages in %s', async (width, height, locale, paper) => {
  const { ada } = await withSeatedBen(openFloor(width, height, { title: 'W '.repeat(100) }), {
    locale,
  })
  expect((await print(ada)).papers).toEqual([paper, paper])
})

test('while the solution is hidden, only the host is offered it', async () => {
  const { ada, ben } = await twoInRoom(fileOf('S#. ... .#G'))
  await ada.openTab('Learn')
  await ada.page.getByLabel(/Hide the solution/).click()
  await ben.sees('route', 'Solution hidden')
  const offers = async (person) => {
    await person.openTab('File')
    return {
      controls: await person.page
        .getByText(/With the solution|The path as text|Hex digits/)
        .count(),
      printed: (await print(person)).papers.length,
      saved: pageSizes((await download(person, 'Save it as a PDF')).bytes).length,
    }
  }
  expect(await offers(ben)).toEqual({ controls: 0, printed: 1, saved: 1 })
  expect(await offers(ada)).toEqual({ controls: 3, printed: 2, saved: 2 })
})
