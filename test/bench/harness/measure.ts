/** Runs `work` once, and gives its result and the milliseconds it took. */
export function timed(work) {
  const began = performance.now()
  const result = work()
  return { ms: performance.now() - began, result }
}

/** The median time of `work` over so many runs, after one that warms it up. */
export function medianTime(runs, work) {
  work()
  return median(Array.from({ length: runs }, () => timed(work).ms))
}

/** By nearest rank, so the answer is always one of the samples. */
export function percentile(samples, percent) {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1]
}

export function median(samples) {
  return percentile(samples, 50)
}

export function collectGarbage() {
  // The second collection waits until what the first found dead has been swept.
  globalThis.gc()
  globalThis.gc()
}

/** What this process holds on its heap and in typed arrays, once its garbage is gone. */
export function megabytesHeld() {
  collectGarbage()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

/** Blocks this thread. */
export function rest(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)
}
