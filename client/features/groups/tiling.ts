import type { Size } from '../../../common/maze/geometry.ts'

/** A card is this much higher than its picture. */
const CAPTIONS = 62
const GAP = 8
const SMALLEST_CARD: Size = { width: 112, height: 128 }
/** Where the cards scroll anyway, they need not be as small. */
const SCROLLED_CARD: Size = { width: 140, height: 210 }

/** The grid that shows all cards at once with the largest pictures, or else one that scrolls. */
export function tile(count: number, area: Size): { columns: number; card: Size } {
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
  const scrolled = Math.max(1, Math.floor((area.width + GAP) / (SCROLLED_CARD.width + GAP)))
  const columns = best?.columns ?? scrolled
  const width = share(area.width, columns)
  const height = best ? Math.floor(Math.min(best.height, width * 1.5)) : SCROLLED_CARD.height
  return { columns, card: { width, height } }
}
