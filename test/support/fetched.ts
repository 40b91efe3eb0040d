import { expect } from 'vitest'

/** Waits until the page has the whole of each built file. Their names are given without the hash. */
export function untilFetched({ page }, files) {
  const fetched = () =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name.replace(/^.*\/(.*)-[\w-]{8}(\.\w+)$/, '$1$2'))
  return expect.poll(() => page.evaluate(fetched)).toEqual(expect.arrayContaining(files))
}
