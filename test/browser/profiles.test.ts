import { expect, onTestFinished, test } from 'vitest'
import { serveCoursePage } from '../support/embedding.ts'
import { launchProfiles } from '../support/profiles.ts'

test('a reused profile holds nothing that a busy page stored as it closed', async () => {
  const profiles = await launchProfiles()
  onTestFinished(profiles.close)
  const link = await serveCoursePage('')
  const contexts = new Set()
  for (let round = 0; round < 4; round++) {
    const { context, release } = await profiles.take()
    contexts.add(context)
    const page = await context.newPage()
    await page.goto(link)
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([])
    await page.evaluate(() => {
      setInterval(() => {
        for (const until = Date.now() + 30; Date.now() < until; );
        localStorage.setItem('late', 'yes')
      })
    })
    await release()
  }
  expect(contexts.size).toBe(1)
})
