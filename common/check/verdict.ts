import type { RouteLength } from '../solve/route.ts'
import type { Fault, Trail } from './follow.ts'

export type Verdict =
  | { readonly kind: 'shortest' }
  /** `extra` is in cost, which is steps where every cell costs 1. */
  | { readonly kind: 'longer'; readonly extra: number }
  | { readonly kind: 'stops-short' }
  | ({ readonly kind: 'illegal' } & Fault)

export function judgeTrail({ fault, arrived, cost }: Trail, shortest: RouteLength | null): Verdict {
  if (fault) return { kind: 'illegal', ...fault }
  if (!arrived || !shortest) return { kind: 'stops-short' }
  return cost === shortest.cost
    ? { kind: 'shortest' }
    : { kind: 'longer', extra: cost - shortest.cost }
}
