import type { Area, Point, Size } from '../../../common/maze/geometry.ts'

/** In CSS pixels, from the marker and from the screen's edge. */
const GAP = 4

/**
 * A tip's top left corner: on the screen, and clear of its marker. It goes below the marker only
 * as a last resort, because a hand or the preview of a click is there.
 */
export function placeTip(marker: Area, tip: Size, screen: Size): Point {
  const within = (at: number, length: number, room: number): number =>
    Math.max(GAP, Math.min(room - length - GAP, at))
  const centred = within(marker.x + (marker.width - tip.width) / 2, tip.width, screen.width)
  const above = marker.y - tip.height - GAP
  const [left, right] = [marker.x - tip.width - GAP, marker.x + marker.width + GAP]
  if (above >= GAP) return [centred, within(above, tip.height, screen.height)]
  const beside = [right, left].find((x) => x === within(x, tip.width, screen.width))
  if (beside !== undefined) return [beside, GAP]
  return [centred, within(marker.y + marker.height + GAP, tip.height, screen.height)]
}
