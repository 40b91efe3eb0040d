import { type Change, packMaze } from '../document/change.ts'
import { INSIDE_INK, OUTSIDE_INK, terrainInk } from '../document/ink.ts'
import { type Dab, paintDabs } from '../document/paint.ts'
import { edgeDabs, edgeOn } from '../draw/edges.ts'
import { FLOOR } from '../maze/cell.ts'
import type { Direction } from '../maze/direction.ts'
import { MazeError } from '../maze/error.ts'
import { checkFrame } from '../maze/frame.ts'
import { cellName, pointOf } from '../maze/geometry.ts'
import {
  copyMaze,
  holdsPair,
  MAX_TITLE_LENGTH,
  type Maze as Model,
  withMoves,
} from '../maze/maze.ts'
import type { RevisionLog } from '../session/revisions.ts'
import type { Route } from '../solve/route.ts'
import { Solver } from '../solve/solver.ts'
import { type Maze, mazeOf, modelOf } from './maze.ts'
import {
  goalsAt,
  indexAt,
  insideAt,
  pairAt,
  sideAt,
  type TeleporterPair,
  terrainCosting,
} from './model.ts'
import { type Path, pathAlong } from './path.ts'
import type { Position } from './position.ts'

/** A maze that changes, and where it has changed. */
export interface ChangingMaze {
  /** A new object after each change, which may write into the cells of the one before. */
  readonly maze: Model
  readonly revisions: RevisionLog
}

/** The edits that a maze in memory and a room's maze share. Each gives a `Result`. */
export abstract class Editable<Result> {
  readonly #solver = new Solver()
  #copied: { model: Model; maze: Maze } | undefined
  #solved: { model: Model; route: Route | null; path: Path | null } | undefined

  protected abstract get current(): ChangingMaze

  /** `make` throws a `MazeError` if the edit does not fit the maze. */
  protected abstract apply(make: (maze: Model) => Change | null): Result

  /** The maze as it is now. Later edits do not change it. */
  get maze(): Maze {
    const model = this.current.maze
    if (this.#copied?.model !== model) this.#copied = { model, maze: mazeOf(copyMaze(model)) }
    return this.#copied.maze
  }

  /** The same as `maze.shortestPath()`, but it repairs the last answer where it can. */
  shortestPath(): Path | null {
    const { maze: model, revisions } = this.current
    const last = this.#solved
    const areas = last && revisions.areasBetween(last.model, model)
    const route = this.#solver.solve(model, areas ?? undefined)
    const path = route === last?.route ? last.path : route && pathAlong(model, route)
    this.#solved = { model, route, path }
    return path
  }

  /** Makes cells solid, or plain floor. */
  setWall(positions: Position | readonly Position[], isWall = true): Result {
    return this.setCost(positions, isWall ? Number.POSITIVE_INFINITY : 1)
  }

  /** From 1 to 9, or `Infinity` for a wall. */
  setCost(positions: Position | readonly Position[], cost: number): Result {
    return this.apply((maze) => {
      const terrain = terrainCosting(cost)
      const dabs = [positions].flat().map((position): Dab => {
        const index = insideAt(maze, position)
        if (holdsPair(maze, index) && terrain !== FLOOR)
          throw new MazeError(`${cellName(maze, index)} holds T or L, which painting skips.`)
        return [...pointOf(maze, index), terrainInk(terrain)]
      })
      return paintDabs(dabs)
    })
  }

  /** Puts up or takes down the thin wall on a side of a cell. Off squares, name the cell beyond it. */
  setThinWall(position: Position, side: Direction | Position, isWall = true): Result {
    return this.apply((maze) => {
      const index = insideAt(maze, position)
      const edge = edgeOn(maze, index, sideAt(maze, index, side))
      if (edge) return paintDabs(edgeDabs([edge], isWall))
      const which = typeof side === 'string' ? `The ${side}` : 'That'
      throw new MazeError(
        `${which} side of ${cellName(maze, index)} is the border, which is always closed.`,
      )
    })
  }

  /** Takes cells out of the maze's shape, or brings them back as floor. Cells with a marker stay. */
  setOutside(positions: Position | readonly Position[], isOutside = true): Result {
    const ink = isOutside ? OUTSIDE_INK : INSIDE_INK
    return this.apply((maze) =>
      paintDabs(
        [positions].flat().map((position) => [...pointOf(maze, indexAt(maze, position)), ink]),
      ),
    )
  }

  /** 8 allows diagonal moves, in a square maze. */
  setMoves(moves: 4 | 8): Result {
    return this.apply((maze) => ({ type: 'moves', moves: withMoves(maze, moves).moves }))
  }

  setStart(position: Position): Result {
    return this.apply((maze) => ({
      type: 'place',
      start: pointOf(maze, insideAt(maze, position, 'start')),
    }))
  }

  setGoals(positions: readonly Position[]): Result {
    return this.apply((maze) => ({
      type: 'place',
      goals: goalsAt(maze, positions).map((goal) => pointOf(maze, goal)),
    }))
  }

  /** It clears any wall under the two. Null removes them. */
  setTeleporter(pair: TeleporterPair | null): Result {
    return this.apply((maze) => {
      if (pair === null) return { type: 'remove-teleporter' }
      const { from, to } = pairAt(maze, pair)
      return { type: 'place', teleporter: pointOf(maze, from), landing: pointOf(maze, to) }
    })
  }

  setTitle(title: string): Result {
    return this.apply(() => {
      if (typeof title === 'string' && title.length <= MAX_TITLE_LENGTH)
        return { type: 'rename', title }
      throw new MazeError(`A title is a string of at most ${MAX_TITLE_LENGTH} characters.`)
    })
  }

  /** Crops or extends the maze at its right and bottom. A round maze takes `height` for its rings. */
  resize(width: number, height: number): Result {
    return this.apply(({ grid }) => {
      const frame = checkFrame({ grid, width, height })
      return { type: 'resize', width: frame.width, height }
    })
  }

  replace(maze: Maze): Result {
    return this.apply(() => ({ type: 'replace', maze: packMaze(modelOf(maze)) }))
  }
}
