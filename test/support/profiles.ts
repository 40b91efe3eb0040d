// Browser profiles for participants. A page that opens in a running renderer process, where its
// script is already compiled, takes a quarter less time. So plain profiles are emptied and reused.

import { launchBrowser } from './browser.ts'

const DESKTOP = { viewport: { width: 1100, height: 700 } }

export async function launchProfiles() {
  const browser = await launchBrowser([
    // This makes the pages of a profile share a process. Profiles never share one.
    '--renderer-process-limit=1',
    // This keeps another site's frames in that process too. In their own they get `pointerleave`
    // from a real mouse, but not from Playwright's.
    '--disable-site-isolation-trials',
    // A test's page is closed before optimising its script has paid off.
    '--js-flags=--no-opt --no-maglev',
  ])
  const idle = []
  return {
    /**
     * A `context` with nothing stored, and `release`, which closes its pages. A test that changes a
     * whole context, and not just a page, must pass `options`: it then gets a new one.
     */
    async take(options = {}) {
      if (Object.keys(options).length > 0) {
        const context = await browser.newContext({ ...DESKTOP, ...options })
        return { context, release: () => context.close() }
      }
      const profile = idle.pop() ?? (await reusableProfile(browser))
      await profile.clearStorage()
      return {
        context: profile.context,
        async release() {
          await profile.closePages()
          idle.push(profile)
        },
      }
    },
    close: () => browser.close(),
  }
}

async function reusableProfile(browser) {
  const context = await browser.newContext(DESKTOP)
  // This page keeps the process running between tests.
  const blank = await context.newPage()
  const devtools = await context.newCDPSession(blank)
  const origins = new Set()
  const noteOrigin = (frame) => origins.add(new URL(frame.url()).origin)
  context.on('page', (page) => {
    // A popup has its address already.
    if (page.url().startsWith('http')) noteOrigin(page)
    page.on('framenavigated', noteOrigin)
  })
  return {
    context,
    async closePages() {
      await Promise.all(context.pages().map((page) => page === blank || page.close()))
      // A closed page's timers run, and may store things, until the shared process has heard of it.
      await blank.evaluate(() => new Promise((done) => setTimeout(done)))
    },
    async clearStorage() {
      for (const origin of origins) {
        await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' })
      }
      origins.clear()
    },
  }
}
