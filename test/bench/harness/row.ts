// A row sets one of Mazeroom's figures beside a peer's. In every row, less is better.

import { amount } from './table.ts'

/**
 * `peer` is `[name, figure]`. It and `target` may be left out:
 *
 *     row('Fresh solve', 12, 'ms', { peer: ['PathFinding.js', 900], target: timesLess(50) })
 */
export function row(work, figure, unit, { peer, target } = {}) {
  if (![figure, peer?.[1] ?? 0].every(Number.isFinite)) throw new Error(`${work}: no figure.`)
  const verdict = target && { target: target.words(unit), isMet: target.holds(figure, peer?.[1]) }
  return { work, figure, unit, peer, ...verdict }
}

export function timesLess(factor) {
  return { words: () => `${factor}× less`, holds: (ours, theirs) => ours * factor <= theirs }
}

export function withinTimes(factor) {
  return {
    words: () => (factor === 1 ? 'no more' : `within ${factor}×`),
    holds: (ours, theirs) => ours <= theirs * factor,
  }
}

export function withinMargin(margin) {
  return {
    words: (unit) => `within ${amount(margin, unit)}`,
    holds: (ours, theirs) => ours <= theirs + margin,
  }
}

export function atMost(limit) {
  return { words: (unit) => `at most ${amount(limit, unit)}`, holds: (ours) => ours <= limit }
}

export function either(a, b) {
  return {
    words: (unit) => `${a.words(unit)}, or ${b.words(unit)}`,
    holds: (ours, theirs) => a.holds(ours, theirs) || b.holds(ours, theirs),
  }
}
