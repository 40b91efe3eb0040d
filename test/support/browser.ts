import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

/** A name for loopback that browsers treat as a classroom's server: plain HTTP, and not secure. */
export const LAN_NAME = 'maze.test'

// The headless shell is Chromium without its windows, and opens a page for a third of the CPU time.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
]

const NO_BACKGROUND_TRAFFIC = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

/** A headless browser, which the caller closes. */
export function launchBrowser(flags = []) {
  const executablePath = findBrowser()
  if (!executablePath) throw missingBrowser()
  return chromium.launch({
    executablePath,
    args: [
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
      '--no-proxy-server',
      '--disable-gpu',
      ...NO_BACKGROUND_TRAFFIC,
      ...flags,
    ],
  })
}

/** The same address by `LAN_NAME`. */
export function overLan(address) {
  return Object.assign(new URL(address), { hostname: LAN_NAME }).href
}

export function findBrowser() {
  const setting = process.env.MAZEROOM_BROWSER
  if (!setting) {
    const installed = [...COMMANDS.flatMap(onPath), ...chromeInstalls(), chromium.executablePath()]
    return installed.find(isProgram)
  }
  const chosen = [setting, ...onPath(setting)].find(isProgram)
  if (!chosen) throw new Error(`MAZEROOM_BROWSER is ${setting}, but there is no such program.`)
  return chosen
}

export function missingBrowser(cause) {
  return new Error(
    'The browser tests need Chrome or Chromium. Install one, or set MAZEROOM_BROWSER to its path.',
    { cause },
  )
}

export function onPath(command) {
  const file = process.platform === 'win32' ? `${command}.exe` : command
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, file))
    .filter(isProgram)
}

function chromeInstalls() {
  const { HOME, LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32 } = process.env
  const under = (folders, path) => folders.filter(Boolean).map((folder) => join(folder, path))
  return [
    '/opt/google/chrome/chrome',
    ...under(['/', HOME], 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'),
    ...under([PROGRAMFILES, programFiles32, LOCALAPPDATA], 'Google/Chrome/Application/chrome.exe'),
  ]
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}
