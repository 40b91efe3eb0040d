// What is slow to start, such as a server or a browser, is started once in each worker.

import { test } from 'vitest'

const cleanups = []

const withCleanups = test.extend('cleanups', { scope: 'worker' }, ({ task: _ }, { onCleanup }) => {
  onCleanup(async () => {
    for (const cleanup of cleanups.reverse()) await cleanup()
  })
})

/** Gives a function that calls `start(atEnd)` the first time, and then gives the same result. */
export function oncePerWorker(start) {
  let started = null
  return () => {
    started ??= start((cleanup) => cleanups.push(cleanup))
    return started
  }
}

/** For the setup file. Vitest tells only a fixture that a worker ends, and only one that was asked for. */
export function cleanUpWhenWorkerEnds() {
  withCleanups.beforeAll(({ cleanups: _ }) => {})
}
