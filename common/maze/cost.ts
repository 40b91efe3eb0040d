// With diagonal moves a cost is a + b√2, for whole a and b. Sums of floats differ with their order,
// and two pages would then break a tie differently. So every cost is a whole number of units.
//
// The two numbers below are a convergent of √2: no fraction with a smaller denominator is nearer.
// Costs under 38 million therefore compare with `<` and `===` exactly as their a + b√2 do.

const UNITS_A_STEP = 38_613_965
const UNITS_A_DIAGONAL = 54_608_393

/** What a diagonal move into a cell of that terrain costs. It also serves for that many diagonals. */
export function diagonalCost(terrain: number): number {
  return (terrain * UNITS_A_DIAGONAL) / UNITS_A_STEP
}

/** The sum, which is the same in whatever order costs are added. */
export function addCosts(a: number, b: number): number {
  const sum = a + b
  return Number.isInteger(sum) ? sum : Math.round(sum * UNITS_A_STEP) / UNITS_A_STEP
}
