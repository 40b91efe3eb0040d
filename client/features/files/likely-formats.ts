import type { FormatName } from '../../../common/formats/names.ts'
import type { Maze } from '../../../common/maze/maze.ts'

const CONTEST_SIDES = [16, 32]

/**
 * The few formats to offer first. `used` were last opened or saved, the latest first. They lead,
 * and are followed by the one that holds everything and by those that suit the maze's walls.
 */
export function likelyFormats(
  { kind, width, height }: Pick<Maze, 'kind' | 'width' | 'height'>,
  used: readonly FormatName[],
): FormatName[] {
  const isContestSize = width === height && CONTEST_SIDES.includes(width)
  const suited: FormatName[] =
    kind === 'block' ? ['tiles', 'text'] : ['walls', isContestSize ? 'micromouse' : 'line-art']
  return [...new Set<FormatName>([...used, 'json', ...suited])]
}
