import fc from 'fast-check'
import { Random } from '../../common/generate/random.ts'

// A fixed seed makes every failure repeatable. SEED=123 explores other cases.
const seed = Number(process.env.SEED ?? 1)
fc.configureGlobal({ seed, numRuns: 300 })

/** Gives `roll(n)`, a whole number below n. Each `stream` has its own sequence. */
export function seededDice(stream = 0) {
  const random = new Random(seed * 1000 + stream)
  return (limit) => random.below(limit)
}
