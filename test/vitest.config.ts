import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { DEPLOY_PROGRAMS, LANGUAGE_PROGRAMS, programsOutOfReach } from './support/programs.ts'

const BROWSER_TESTS = 'browser/**/*.test.ts'
/** These need PostgreSQL, PgBouncer and nginx as well. */
const DEPLOY_TESTS = 'deploy/**/*.test.ts'
/** These need Python and Java. */
const LANGUAGE_TESTS = 'languages/**/*.test.ts'

/** These replace modules, so each file needs a process of its own. */
const ISOLATED_TESTS = ['common/solve/solver.test.ts']
/** These add a page's globals, so they share their processes with each other only. */
const CLIENT_TESTS = 'client/**/*.test.ts'
/** These have a configuration and a command of their own. */
const OTHER_BROWSER_TESTS = 'other-browsers/**'
const PACKAGE_TESTS = 'package.test.ts'

/** Node alone must be enough to run the rest. In CI nothing is left out: a missing program fails the run. */
function withinReach(tests, programs) {
  const lacking = process.env.CI ? [] : programsOutOfReach(programs)
  if (lacking.length === 0) return [tests]
  console.warn([`The tests in test/${tests.split('/')[0]} are left out.`, ...lacking].join('\n'))
  return []
}

/** Each poll of a page is a round trip to the browser, which takes the processor from other tests. */
const SLOW_POLLS = { expect: { poll: { timeout: 20_000, interval: 60 } } }

const project = (name, options) => ({
  test: {
    name,
    root: import.meta.dirname,
    setupFiles: ['support/setup.ts'],
    // A worker keeps its modules from file to file: loading them takes longer than most tests do.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    ...options,
  },
})

export default defineConfig({
  test: {
    root: import.meta.dirname,
    // Many tests spend their time waiting for a timer or a socket, so a worker a core leaves some idle.
    maxWorkers: availableParallelism() + 1,
    // Projects start in order of name, which puts the short files last. A project's global setup
    // runs only when one of its tests does.
    projects: [
      project('browser', {
        ...SLOW_POLLS,
        include: [BROWSER_TESTS],
        globalSetup: 'support/get-browser.ts',
      }),
      project('client', { include: [CLIENT_TESTS] }),
      project('deploy', {
        ...SLOW_POLLS,
        include: withinReach(DEPLOY_TESTS, DEPLOY_PROGRAMS),
        globalSetup: ['support/get-browser.ts', 'support/get-programs.ts'],
      }),
      project('install', { include: [PACKAGE_TESTS] }),
      project('languages', {
        include: withinReach(LANGUAGE_TESTS, LANGUAGE_PROGRAMS),
        globalSetup: 'support/get-languages.ts',
      }),
      project('node', {
        exclude: [
          BROWSER_TESTS,
          CLIENT_TESTS,
          DEPLOY_TESTS,
          LANGUAGE_TESTS,
          OTHER_BROWSER_TESTS,
          PACKAGE_TESTS,
          ...ISOLATED_TESTS,
          '**/node_modules/**',
        ],
      }),
      project('node-isolated', { include: ISOLATED_TESTS, isolate: true }),
    ],
  },
})
