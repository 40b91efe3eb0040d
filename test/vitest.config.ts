import { defineConfig } from 'vitest/config'

const BROWSER_TESTS = 'browser/**/*.test.ts'
/** These need PostgreSQL and nginx as well. */
const DEPLOY_TESTS = 'deploy/**/*.test.ts'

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
          include: [DEPLOY_TESTS],
          globalSetup: ['support/get-browser.ts', 'support/get-programs.ts'],
        },
      },
    ],
  },
})
