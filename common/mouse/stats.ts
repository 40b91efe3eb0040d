// The scoring of mms. A run leads from the start to a goal.

const UNSOLVED_SCORE = 2000
const RESET_PENALTY = 15
/** Each further cell of one move counts half, since a mouse gains speed on a straight. */
const SLOW_CELLS = 2

interface Effort {
  distance: number
  turns: number
  effectiveDistance: number
}

/** By the names of `getStat`. Distances are in cells. The best run's are null until there is one. */
export interface MouseStats {
  readonly 'total-distance': number
  readonly 'total-turns': number
  readonly 'total-effective-distance': number
  readonly 'current-run-distance': number
  readonly 'current-run-turns': number
  readonly 'current-run-effective-distance': number
  readonly 'best-run-distance': number | null
  readonly 'best-run-turns': number | null
  readonly 'best-run-effective-distance': number | null
  readonly score: number
}

const noEffort = (): Effort => ({ distance: 0, turns: 0, effectiveDistance: 0 })
const costOf = ({ turns, effectiveDistance }: Effort): number => turns + effectiveDistance

export class Scorer {
  private readonly total = noEffort()
  private current = noEffort()
  private best: Effort | null = null
  private isRunning = false
  private penalty = 0

  get hasFinishedRun(): boolean {
    return this.best !== null
  }

  get stats(): MouseStats {
    const { total, current, best } = this
    return {
      'total-distance': total.distance,
      'total-turns': total.turns,
      'total-effective-distance': total.effectiveDistance,
      'current-run-distance': current.distance,
      'current-run-turns': current.turns,
      'current-run-effective-distance': current.effectiveDistance,
      'best-run-distance': best?.distance ?? null,
      'best-run-turns': best?.turns ?? null,
      'best-run-effective-distance': best?.effectiveDistance ?? null,
      // Dividing last keeps rounding errors out of the printed number.
      score: best ? (10 * costOf(best) + costOf(total)) / 10 : UNSOLVED_SCORE,
    }
  }

  beginRun(): void {
    this.current = noEffort()
    this.isRunning = true
    this.add('effectiveDistance', this.penalty)
    this.penalty = 0
  }

  finishRun(): void {
    if (!this.best || costOf(this.current) < costOf(this.best)) this.best = { ...this.current }
    this.isRunning = false
  }

  abandonRun(): void {
    this.isRunning = false
  }

  addMove(cells: number): void {
    this.add('distance', cells)
    this.add('effectiveDistance', Math.min(cells, (cells + SLOW_CELLS) / 2))
  }

  addTurn(): void {
    this.add('turns', 1)
  }

  addReset(): void {
    this.abandonRun()
    this.penalty = RESET_PENALTY
  }

  private add(measure: keyof Effort, amount: number): void {
    this.total[measure] += amount
    if (this.isRunning) this.current[measure] += amount
  }
}
