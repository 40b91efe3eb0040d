import { defineConfig } from 'vitest/config'
import { programsOutOfReach } from './support/programs.ts'

const BROWSER_TESTS = 'browser/**/*.test.ts'
/** These need PostgreSQL and nginx as well. */
const DEPLOY_TESTS = 'deploy/**/*.test.ts'

// Node alone must be enough to run the rest. In CI nothing is left out: a missing program fails the run.
const lacking = process.env.CI ? [] : programsOutOfReach()
if (lacking.length > 0)
  console.warn(['The tests in test/deploy are left out.', ...lacking].join('\n'))

const shared = {
  root: import.meta.dirname,
  setupFiles: ['support/seed.ts'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 20 } },
}

export default defineConfig({
  test: {
    root: import.meta.dirname,
    // A project's global setup runs only when one of its tests does.
    projects: [
      {
        test: {
          ...shared,
          name: 'node',
          exclude: [BROWSER_TESTS, DEPLOY_TESTS, '**/node_modules/**'],
        },
      },
      {
        test: {
          ...shared,
          name: 'browser',
          include: [BROWSER_TESTS],
          globalSetup: 'support/get-browser.ts',
        },
      },
      {
        test: {
          ...shared,
          name: 'deploy',
          include: lacking.length > 0 ? [] : [DEPLOY_TESTS],
          globalSetup: ['support/get-browser.ts', 'support/get-programs.ts'],
        },
      },
    ],
  },
})
