import { MAX_TITLE_LENGTH } from '../../maze/maze.ts'

/** Another program's title may be longer than a maze's. It is cut between two letters. */
export function fitTitle(title: string): string {
  return title.slice(0, MAX_TITLE_LENGTH).replace(/[\ud800-\udbff]$/, '')
}
