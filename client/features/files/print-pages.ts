import type { PaperName } from '../../../common/export/names.ts'
import { answerPage, isSideways, lookOnPaper, puzzlePage } from '../../../common/export/pages.ts'
import { bareSvg } from '../../../common/export/svg.ts'
import { describeFrame } from '../../../common/maze/frame.ts'
import type { Size } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'

// In points. What both papers have left for the maze, within the margins and under the heading.
const UPRIGHT: Size = { width: 505, height: 600 }
const SIDEWAYS: Size = { width: 700, height: 420 }
const LARGEST_CELL = 64
/** Beyond this a cell is finer than a printer's line, and laying it out would hang the page. */
const MOST_CELLS = 1024 * 1024

export function fillSheet(
  sheet: HTMLElement,
  maze: Maze,
  paper: PaperName,
  hasAnswer: boolean,
): void {
  sheet.dataset.paper = `${paper}${isSideways(gridOf(maze).extent) ? '-sideways' : ''}`
  sheet.replaceChildren(...pagesOf(maze, hasAnswer))
}

function pagesOf(maze: Maze, hasAnswer: boolean): HTMLElement[] {
  if (maze.cells.length > MOST_CELLS) {
    const size = describeFrame(maze)
    return [headed(maze, [`At ${size}, this maze is too fine to print. Save it as a PDF instead.`])]
  }
  const pages = [puzzlePage(maze), ...(hasAnswer ? [answerPage(maze, findRoute(maze))] : [])]
  const { extent } = gridOf(maze)
  const room = isSideways(extent) ? SIDEWAYS : UPRIGHT
  const cell = Math.min(LARGEST_CELL, room.width / extent.width, room.height / extent.height)
  return pages.map(({ route, plain, notes }) => {
    const look = lookOnPaper(cell, plain)
    const markup = bareSvg(maze, route, look, (cell * 96) / 72)
    const section = headed(maze, notes(look))
    section.append(new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement)
    return section
  })
}

function headed({ title }: Maze, notes: readonly string[]): HTMLElement {
  const heading = Object.assign(element('h1', '', title), { dir: 'auto' })
  heading.dataset.long = `${title.length > 40}`
  const lines = notes.map((note) => element('p', '', note))
  return element('section', '', element('header', '', heading, ...lines))
}

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className })
  made.append(...children)
  return made
}
