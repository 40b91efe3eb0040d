/** `npm run soak` runs every round that the docs promise; `npm test` runs a few. */
export const IS_SOAK = process.env.npm_lifecycle_event === 'soak'

export const SOAK_TIMEOUT = IS_SOAK ? 1_800_000 : 300_000

/** Prints what a soak has measured. */
export function report(figures) {
  if (IS_SOAK) console.info(figures)
}
