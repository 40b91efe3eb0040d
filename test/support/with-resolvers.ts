/** `Promise.withResolvers`, which Node 20 lacks. */
export function withResolvers() {
  let resolve = null
  const promise = new Promise((done) => {
    resolve = done
  })
  return { promise, resolve }
}
