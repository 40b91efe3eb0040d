import * as v from 'valibot'
import type { WalkStep } from '../../../common/check/walk.ts'
import type { Walker } from '../../../common/protocol/lesson.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import { Stored } from '../../storage/stored.ts'

export type Entrant = Pick<Person, 'author' | 'name'> &
  Pick<Walker, 'steps' | 'cost' | 'hasArrived'>

interface Kept {
  readonly race: string
  readonly trail: readonly WalkStep[]
  readonly entrants: readonly Entrant[]
}

const count = v.number()
const kept = new Stored<Kept | null>(
  'mazeroom.race.1',
  v.nullable(
    v.object({
      race: v.string(),
      trail: v.array(v.object({ at: count, entered: count, cost: count, arrived: v.boolean() })),
      entrants: v.array(
        v.object({
          author: v.string(),
          name: v.string(),
          steps: count,
          cost: count,
          hasArrived: v.boolean(),
        }),
      ),
    }),
  ),
  () => null,
)

/** One race as this browser has seen it. It is stored, so a reload is no fresh start and forgets nobody. */
export class RaceRecord {
  private walked: readonly WalkStep[]
  private readonly entrants: Map<string, Entrant>

  constructor(private readonly race: string) {
    const last = kept.read()
    const { trail, entrants } = last?.race === race ? last : { trail: [], entrants: [] }
    this.walked = trail
    this.entrants = new Map(entrants.map((entrant) => [entrant.author, entrant]))
  }

  get trail(): readonly WalkStep[] {
    return this.walked
  }

  keepTrail(trail: readonly WalkStep[]): void {
    this.walked = trail
    this.store()
  }

  /** Those who never move are left out, and a first finish stands. */
  note({ author, name }: Person, { steps, cost, hasArrived }: Walker): void {
    const known = this.entrants.get(author)
    if (known?.hasArrived || (steps <= (known?.steps ?? 0) && !hasArrived)) return
    this.entrants.set(author, { author, name, steps, cost, hasArrived })
    if (hasArrived) this.store()
  }

  standings(): Entrant[] {
    return [...this.entrants.values()].sort(
      (a, b) =>
        Number(b.hasArrived) - Number(a.hasArrived) ||
        a.cost - b.cost ||
        a.name.localeCompare(b.name),
    )
  }

  private store(): void {
    kept.write({ race: this.race, trail: this.walked, entrants: [...this.entrants.values()] })
  }
}
