// A simulated micromouse in a maze. Positions are in half cells; see half-cells.ts.

import { MazeError } from '../maze/error.ts'
import { cellName, indexOf, type Point, pointOf, type Size } from '../maze/geometry.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import type { MouseColour } from './colours.ts'
import {
  cellEntered,
  centreOf,
  type Heading,
  halfStep,
  NORTH,
  obstacleAt,
  turned,
} from './half-cells.ts'
import { type MouseStats, Scorer } from './stats.ts'

export interface Crash {
  /** Which move it ended, counting from 1. */
  readonly move: number
  /** Where the mouse came to rest. */
  readonly position: Point
  readonly cell: number
  readonly heading: Heading
}

/** Plain data. A wall is named by its middle in half cells, and a cell by its index. */
export interface MouseState {
  readonly position: Point
  readonly heading: Heading
  /** The walls that it has sensed or crashed into, the border's too, in the order found. */
  readonly foundWalls: readonly Point[]
  /** The walls that it shows with `setWall`. They need not exist. */
  readonly markedWalls: readonly Point[]
  readonly colours: readonly (readonly [cell: number, colour: MouseColour])[]
  readonly texts: readonly (readonly [cell: number, text: string])[]
  /** In the order of the first visits. */
  readonly visited: readonly number[]
  readonly crashes: readonly Crash[]
  readonly moves: number
  readonly stats: MouseStats
  readonly reached: boolean
}

export class Mouse {
  readonly colours = new Map<number, MouseColour>()
  readonly texts = new Map<number, string>()
  /** The reset button. Only `reset` releases it; until then the mouse goes on as before. */
  isResetPressed = false

  private position: Point
  private heading = NORTH
  private cell: number
  private moveCount = 0
  private readonly goals: ReadonlySet<number>
  private readonly halfCells: Size
  private readonly foundWalls = new Set<number>()
  private readonly markedWalls = new Set<number>()
  private readonly visited = new Set<number>()
  private readonly crashes: Crash[] = []
  private readonly scorer = new Scorer()

  constructor(readonly maze: Maze) {
    if (isSolid(maze, maze.start))
      throw new MazeError(`A wall covers the start ${cellName(maze, maze.start)}.`)
    this.goals = new Set(maze.goals)
    this.halfCells = { width: 2 * maze.width + 1, height: 2 * maze.height + 1 }
    this.cell = maze.start
    this.position = centreOf(maze, maze.start)
    this.visited.add(maze.start)
    this.endRunIfThere()
  }

  /** Forward moves of any length, those that crashed too. */
  get moves(): number {
    return this.moveCount
  }

  get reached(): boolean {
    return this.scorer.hasFinishedRun
  }

  get stats(): MouseStats {
    return this.scorer.stats
  }

  /** A copy, which takes time for each wall and cell in it. */
  state(): MouseState {
    const pointsOf = (walls: ReadonlySet<number>): Point[] =>
      Array.from(walls, (wall) => pointOf(this.halfCells, wall))
    return {
      position: this.position,
      heading: this.heading,
      foundWalls: pointsOf(this.foundWalls),
      markedWalls: pointsOf(this.markedWalls),
      colours: [...this.colours],
      texts: [...this.texts],
      visited: [...this.visited],
      crashes: [...this.crashes],
      moves: this.moves,
      stats: this.stats,
      reached: this.reached,
    }
  }

  /** Whether a wall or a post is within reach, looking `eighths` of a turn clockwise from ahead. */
  senses(eighths: number, halfSteps: number): boolean {
    return this.freePoints(turned(this.heading, eighths), halfSteps).length < halfSteps
  }

  /** Goes as far as it can. False for a crash, which a move of less than a half step is too. */
  advance(halfSteps: number): boolean {
    const { maze, heading, scorer } = this
    const points = this.freePoints(heading, halfSteps)
    this.moveCount++
    if (points.length > 0) {
      if (this.cell === maze.start) scorer.beginRun()
      for (const point of points) {
        this.position = point
        this.cell = cellEntered(maze, point, heading)
        this.visited.add(this.cell)
      }
      scorer.addMove(points.length / 2)
      this.endRunIfThere()
    }
    if (halfSteps > 0 && points.length === halfSteps) return true
    this.crashes.push({ move: this.moves, position: this.position, cell: this.cell, heading })
    return false
  }

  turn(eighths: number): void {
    this.heading = turned(this.heading, eighths)
    this.scorer.addTurn()
  }

  /** Back to the start. What it has found and drawn stays. */
  reset(): void {
    this.cell = this.maze.start
    this.position = centreOf(this.maze, this.cell)
    this.heading = NORTH
    this.isResetPressed = false
    this.scorer.addReset()
  }

  markWall(cell: number, side: Heading, isShown: boolean): void {
    const wall = indexOf(this.halfCells, halfStep(centreOf(this.maze, cell), side))
    if (isShown) this.markedWalls.add(wall)
    else this.markedWalls.delete(wall)
  }

  /** The points that way, up to `limit` or an obstacle. A wall that ends them is now found. */
  private freePoints(heading: Heading, limit: number): Point[] {
    const points: Point[] = []
    while (points.length < limit) {
      const next = halfStep(points.at(-1) ?? this.position, heading)
      const obstacle = obstacleAt(this.maze, next)
      if (obstacle === 'wall') this.foundWalls.add(indexOf(this.halfCells, next))
      if (obstacle) break
      points.push(next)
    }
    return points
  }

  private endRunIfThere(): void {
    if (this.goals.has(this.cell)) this.scorer.finishRun()
    else if (this.cell === this.maze.start) this.scorer.abandonRun()
  }
}
