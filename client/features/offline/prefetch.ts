import analyst from '../explain/analyst.worker.ts?worker&url'
import files from '../files/files.worker.ts?worker&url'
import maker from '../maze/maker.worker.ts?worker&url'

/** Leaves the network to the room's opening, which a whole class does at once. */
const DELAY_MS = 2000

/** Workers load on first use, which may be offline. This puts those of editing in the HTTP cache. */
export function prefetchWorkers(): void {
  setTimeout(() => {
    for (const url of [analyst, maker, files]) {
      // One that fails is asked for again when it is needed, and reported then.
      fetch(url, { priority: 'low' })
        .then((response) => response.blob())
        .catch(() => {})
    }
  }, DELAY_MS)
}
