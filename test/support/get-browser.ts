import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { findBrowser, missingBrowser, onPath } from './browser.ts'

/** Runs once before the browser tests, and only if there are any to run. */
export default function getBrowser() {
  if (findBrowser()) return
  try {
    if (process.getuid?.() === 0 && onPath('apt-get').length > 0) installFromApt()
    else installFromPlaywright()
  } catch (error) {
    throw missingBrowser(error)
  }
  if (!findBrowser()) throw missingBrowser()
}

function installFromApt() {
  run('apt-get', ['update', '--quiet'])
  const install = (name) =>
    run('apt-get', ['install', '--quiet', '--yes', '--no-install-recommends', name])
  try {
    install('chromium-headless-shell')
  } catch {
    // Older releases have only the whole browser.
    install('chromium')
  }
}

function installFromPlaywright() {
  const folder = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'))
  run(process.execPath, [join(folder, 'cli.js'), 'install', '--no-shell', 'chromium'])
}

function run(command, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  execFileSync(command, args, { env, stdio: 'inherit' })
}
