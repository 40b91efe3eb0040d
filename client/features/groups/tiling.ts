import type { Size } from '../../../common/maze/geometry.ts'

/** A card is this much higher than its picture. */
const CAPTIONS = 62
const GAP = 8
const SMALLEST_CARD: Size = { width: 112, height: 128 }
/** Where the cards scroll anyway, they need not be as small. */
const SCROLLED_CARD: Size = { width: 140, height: 210 }

/** The grid that shows all cards at once with the largest pictures, or else one that scrolls. */
export function tile(count: number, area: Size): { columns: number; rowHeight: number } {
  const share = (length: number, parts: number): number => (length + GAP) / parts - GAP
  const grids = Array.from({ length: count }, (_, at) => {
    const columns = at + 1
    const [width, height] = [
      share(area.width, columns),
      share(area.height, Math.ceil(count / columns)),
    ]
    return { columns, width, height, picture: Math.min(width, height - CAPTIONS) }
  })
  const [best] = grids
    .filter(({ width, height }) => width >= SMALLEST_CARD.width && height >= SMALLEST_CARD.height)
    .sort((a, b) => b.picture - a.picture)
  if (best)
    return { columns: best.columns, rowHeight: Math.floor(Math.min(best.height, best.width * 1.5)) }
  const columns = Math.max(1, Math.floor((area.width + GAP) / (SCROLLED_CARD.width + GAP)))
  return { columns, rowHeight: SCROLLED_CARD.height }
}
