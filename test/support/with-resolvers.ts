/** `Promise.withResolvers`, which Node 20 lacks. */
export function withResolvers() {
  let settlers = null
  const promise = new Promise((resolve, reject) => {
    settlers = { resolve, reject }
  })
  return { promise, ...settlers }
}
