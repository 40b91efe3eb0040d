// WebKitGTK, through the few WebDriver commands that the tests need.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { vi } from 'vitest'
import { freePort, getProgram } from '../support/programs.ts'
import { startLoopbackProxy } from './loopback-proxy.ts'

const KEY_CODES = { Enter: '\uE007', Control: '\uE009', Escape: '\uE00C', ArrowRight: '\uE014' }

/** A browser as `Visitor` describes it. */
export async function launchWebKit() {
  const proxy = await startLoopbackProxy()
  const driver = await startDriver()
  const stop = async () => {
    await driver.stop()
    proxy.close()
  }
  try {
    const send = await startSession(driver.origin, proxy.address)
    return {
      openWindow: () => openWindow(send),
      close: () => send('DELETE', '').finally(stop),
    }
  } catch (error) {
    await stop()
    throw error
  }
}

/** It has no headless mode, so it gets a display of its own, and a home folder too. */
async function startDriver() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'mazeroom-webkit-'))]
  const command = [getProgram('WebKitWebDriver'), '--host=127.0.0.1', `--port=${port}`]
  const child = spawn(getProgram('xvfb-run'), ['--auto-servernum', ...command], {
    // The display and the browser join its process group, and end with it.
    detached: true,
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  })
  const exited = once(child, 'exit')
  return {
    origin: `http://127.0.0.1:${port}`,
    async stop() {
      if (child.exitCode === null) process.kill(-child.pid)
      await exited
      rmSync(home, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}

async function startSession(origin, proxyAddress) {
  const send = async (method, path, body) => {
    const response = await fetch(origin + path, { method, body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`)
    return value
  }
  await vi.waitFor(() => send('GET', '/status'), { timeout: 30_000 })
  // Without options the driver starts its own MiniBrowser, with --automation.
  const proxy = { proxyType: 'manual', httpProxy: proxyAddress, sslProxy: proxyAddress }
  const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch: { proxy } } })
  return (method, path, body) => send(method, `/session/${sessionId}${path}`, body)
}

async function openWindow(send) {
  const { handle } = await send('POST', '/window/new', { type: 'window' })
  const inWindow = async (method, path, body = {}) => {
    // Switching takes the focus from a frame, even if the window stays the same.
    if ((await send('GET', '/window')) !== handle) await send('POST', '/window', { handle })
    return send(method, path, body)
  }
  const act = (type, actions) =>
    inWindow('POST', '/actions', { actions: [{ type, id: type, actions }] })
  const move = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) })
  const key = (type) => (name) => ({ type, value: KEY_CODES[name] ?? name })
  await inWindow('POST', '/window/rect', { width: 1100, height: 750 })
  return {
    goto: (url) => inWindow('POST', '/url', { url }),
    reload: () => inWindow('POST', '/refresh'),
    evaluate: (script, ...args) =>
      inWindow('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args }),
    async evaluateInFrame(script) {
      await inWindow('POST', '/frame', { id: 0 })
      const call = { script: `return (${script})()`, args: [] }
      return send('POST', '/execute/sync', call).finally(() => send('POST', '/frame', { id: null }))
    },
    drag: (first, ...rest) =>
      act('pointer', [
        move(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(move),
        { type: 'pointerUp', button: 0 },
      ]),
    press: (...chord) =>
      act('key', [...chord.map(key('keyDown')), ...chord.toReversed().map(key('keyUp'))]),
    close: () => inWindow('DELETE', '/window').then(() => backToFirstWindow(send)),
  }
}

/** A new window can be opened only from one that is still there. */
async function backToFirstWindow(send) {
  const [handle] = await send('GET', '/window/handles')
  await send('POST', '/window', { handle })
}
