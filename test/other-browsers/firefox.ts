import { launch } from 'puppeteer-core'
import { getProgram } from '../support/programs.ts'

const STAY_ON_LOOPBACK = {
  'network.dns.forceResolve': '127.0.0.1',
  'network.proxy.type': 0,
  // No DNS over HTTPS, and no look-ups of HTTPS records, which `forceResolve` does not cover.
  'network.trr.mode': 5,
  'network.dns.native_https_query': false,
  'dom.security.https_first': false,
}

/** Puppeteer's profile already turns off updates, safe browsing and health reports. */
const NO_BACKGROUND_TRAFFIC = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
}

/** A browser as `Visitor` describes it. */
export async function launchFirefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: getProgram('firefox'),
    defaultViewport: { width: 1100, height: 700 },
    extraPrefsFirefox: { ...STAY_ON_LOOPBACK, ...NO_BACKGROUND_TRAFFIC },
  })
  return {
    openWindow: async () => windowOf(await browser.newPage({ type: 'window' })),
    close: () => browser.close(),
  }
}

function windowOf(page) {
  const { mouse, keyboard } = page
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    evaluateInFrame: (script) => page.frames()[1].evaluate(script),
    async drag(first, ...rest) {
      await page.bringToFront()
      await mouse.move(...first)
      await mouse.down()
      for (const point of rest) await mouse.move(...point)
      await mouse.up()
    },
    async press(...chord) {
      for (const key of chord) await keyboard.down(key)
      for (const key of chord.toReversed()) await keyboard.up(key)
    },
    close: () => page.close(),
  }
}
