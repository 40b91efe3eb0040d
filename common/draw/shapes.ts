import type { Area, Point } from '../maze/geometry.ts'

/** The cells from `a` to `b`. Each shares a side with the last, so a drawn wall has no gap. */
export function lineCells([ax, ay]: Point, [bx, by]: Point): Point[] {
  const columns = Math.abs(bx - ax)
  const rows = Math.abs(by - ay)
  const cells: Point[] = [[ax, ay]]
  for (let column = 0, row = 0; column < columns || row < rows; ) {
    // Step across whichever side the line between the two centres meets first.
    if ((2 * column + 1) * rows <= (2 * row + 1) * columns) column++
    else row++
    cells.push([ax + column * Math.sign(bx - ax), ay + row * Math.sign(by - ay)])
  }
  return cells
}

/** The outermost cells of an area, each once. */
export function outlineCells({ x, y, width, height }: Area): Point[] {
  const cells: Point[] = []
  for (let row = 0; row < height; row++) {
    const stride = row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1)
    for (let column = 0; column < width; column += stride) cells.push([x + column, y + row])
  }
  return cells
}
