import { lateModule } from '../../widgets/late-part.tsx'
import type { Files } from './files.ts'

// A browser lays out its pages as soon as `beforeprint` returns, so nothing can be fetched then or
// left to a worker. Its own Print and the page's button take the same way.

export const printPages = lateModule(() => import('./print-pages.ts'))

export function listenToPrint({ editor, choices, maySeeSolution }: Files, stop: AbortSignal): void {
  const sheet = Object.assign(document.createElement('div'), { className: 'worksheet' })
  const onBeforePrint = (): void => {
    const maze = editor.shownMaze.peek()
    const pages = printPages.loaded.peek()
    if (pages) pages.fillSheet(sheet, maze, choices.paper.peek(), maySeeSolution.peek())
    else {
      void printPages.load()
      sheet.textContent = 'The worksheet has not loaded yet. Print again in a moment.'
    }
    document.body.append(sheet)
  }
  const onAfterPrint = (): void => {
    sheet.replaceChildren()
    sheet.remove()
  }
  addEventListener('beforeprint', onBeforePrint, { signal: stop })
  addEventListener('afterprint', onAfterPrint, { signal: stop })
}
