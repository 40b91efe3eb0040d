import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { GridGuess } from '../../../../common/formats/read.ts'
import { isInBounds, type Point, pointOf } from '../../../../common/maze/geometry.ts'
import type { Maze } from '../../../../common/maze/maze.ts'
import type { Trial } from './trial.ts'

/** In pixels: enough for the box on a sharp screen. */
const LONGEST_SIDE = 1200
/** More lines than this would hide the picture, so only their outline is drawn. */
const MOST_LINES = 100

interface PictureGridProps {
  readonly trial: Trial
  onPick(cell: Point): void
}

/** The file's own picture, under the grid on which it was read. */
export function PictureGrid({ trial, onPick }: PictureGridProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    // A picture that the browser cannot show leaves the box empty. The reader says what is wrong.
    createImageBitmap(trial.file).then(
      (bitmap) => copyTo(canvas.current, bitmap),
      () => {},
    )
  }, [trial])
  const reading = trial.reading.value
  const grid = reading?.guesses.grid
  return (
    <div class="picture picture-grid" role="img" aria-label="The picture and its grid">
      <canvas ref={canvas} />
      {grid && !trial.fault.value && <Grid grid={grid} maze={reading.maze} onPick={onPick} />}
    </div>
  )
}

function copyTo(canvas: HTMLCanvasElement | null, bitmap: ImageBitmap): void {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height))
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale))
  const pen = canvas && Object.assign(canvas, { width, height }).getContext('2d')
  if (pen) {
    // The reader sees a transparent picture on white.
    pen.fillStyle = 'white'
    pen.fillRect(0, 0, width, height)
    pen.drawImage(bitmap, 0, 0, width, height)
  }
  bitmap.close()
}

interface GridProps {
  readonly grid: GridGuess
  readonly maze: Maze
  onPick(cell: Point): void
}

function Grid({ grid: { picture, area }, maze, onPick }: GridProps): JSX.Element {
  const { width, height } = maze
  const cells = useRef<SVGGElement>(null)
  const onClick = ({ clientX, clientY }: MouseEvent): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      cells.current?.getScreenCTM()?.inverse(),
    )
    const cell: Point = [Math.floor(x), Math.floor(y)]
    if (isInBounds(maze, cell)) onPick(cell)
  }
  const places = (count: number): number[] =>
    Math.max(width, height) > MOST_LINES ? [0, count] : [...Array(count + 1).keys()]
  const lines = [
    ...places(width).map((x) => `M${x} 0V${height}`),
    ...places(height).map((y) => `M0 ${y}H${width}`),
  ]
  const end = (letter: string, index: number): JSX.Element => {
    const [x, y] = pointOf(maze, index)
    return (
      <g transform={`translate(${x + 0.5} ${y + 0.5}) scale(0.05)`}>
        <circle r={9} />
        <text>{letter}</text>
      </g>
    )
  }
  return (
    <svg viewBox={`0 0 ${picture.width} ${picture.height}`} aria-hidden="true" onClick={onClick}>
      <g
        ref={cells}
        transform={`translate(${area.x} ${area.y}) scale(${area.width / width} ${area.height / height})`}
      >
        <path d={lines.join('')} />
        {end('S', maze.start)}
        {end('G', maze.goals[0])}
      </g>
    </svg>
  )
}
