// Programs that tests run for real: found where they are, or installed where that is possible.

import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { onPath } from './browser.ts'

export const IS_ROOT = process.getuid?.() === 0

const DEBIAN_POSTGRES = '/usr/lib/postgresql'
const START_POLICY = '/usr/sbin/policy-rc.d'

const PROGRAMS = {
  // Debian keeps the server's programs off the PATH, in a folder for each version.
  initdb: {
    package: 'postgresql',
    folders: () =>
      (existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [])
        .sort((a, b) => b - a)
        .map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  },
  nginx: { package: 'nginx-light', folders: () => ['/usr/sbin'] },
  pgbouncer: { package: 'pgbouncer', folders: () => ['/usr/sbin'] },
  python3: { package: 'python3' },
  javac: { package: 'default-jdk-headless' },
  java: { package: 'default-jdk-headless' },
  firefox: { package: 'firefox-esr' },
  WebKitWebDriver: { package: 'webkit2gtk-driver' },
  'xvfb-run': { package: 'xvfb' },
  xauth: { package: 'xauth' },
}

const canInstall = () => IS_ROOT && onPath('apt-get').length > 0

function find(name) {
  const candidates = (PROGRAMS[name].folders?.() ?? []).map((folder) => join(folder, name))
  return [...candidates, ...onPath(name)].find(existsSync)
}

function adviceFor(name) {
  const packageName = PROGRAMS[name].package
  const byBrew = `, or brew install ${packageName.replace('-light', '')}`
  const commands = `apt-get install ${packageName}${DEPLOY_PROGRAMS.includes(name) ? byBrew : ''}`
  return `The tests need ${name} on the PATH. Install it: ${commands}.`
}

/** The path of one of `PROGRAMS`. It is installed with apt if it is missing and this is root. */
export function getProgram(name) {
  if (!find(name) && canInstall()) install(PROGRAMS[name].package)
  if (find(name)) return find(name)
  throw new Error(adviceFor(name))
}

/** What the tests in test/deploy run. */
export const DEPLOY_PROGRAMS = ['initdb', 'nginx', 'pgbouncer']

/** What the tests in test/languages run. */
export const LANGUAGE_PROGRAMS = ['python3', 'javac', 'java']

/** What to install, for each of these that is missing and cannot be installed from here. */
export function programsOutOfReach(names) {
  return canInstall() ? [] : names.filter((name) => !find(name)).map(adviceFor)
}

function install(packageName) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const apt = (...args) => execFileSync('apt-get', ['--quiet', ...args], { env, stdio: 'inherit' })
  // Without a policy against it, a package starts a server of its own that outlives the tests.
  const hasPolicy = existsSync(START_POLICY)
  if (!hasPolicy) writeFileSync(START_POLICY, '#!/bin/sh\nexit 101\n', { mode: 0o755 })
  try {
    apt('update')
    apt('install', '--yes', '--no-install-recommends', packageName)
  } finally {
    if (!hasPolicy) rmSync(START_POLICY)
  }
}

/** A port on loopback for a program that cannot pick one itself. */
export async function freePort() {
  const probe = createServer()
  await once(probe.listen(0, '127.0.0.1'), 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  return port
}
