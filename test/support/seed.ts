import fc from 'fast-check'

// A fixed seed makes every failure repeatable. SEED=123 explores other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: 300 })
