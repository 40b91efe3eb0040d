import { join } from 'node:path'
import { Command } from 'commander'
import type { TestMaze } from '../../common/exam/assignment.ts'
import { pathLines } from '../../common/export/path.ts'
import { FORMAT_TYPES, type FormatName } from '../../common/formats/names.ts'
import { MazeError } from '../../common/maze/error.ts'
import { counted } from '../../common/words.ts'
import { type SetFlags, withSetFlags } from './exam-flags.ts'
import { ANSWERS_FOLDER, standardSet } from './exam-mazes.ts'
import { listFolder, makeFolder, readBytes, writeBytes } from './files.ts'
import { printable } from './terminal.ts'

export function testsetCommand(): Command {
  const command = new Command('testset')
    .description('write the built-in set of test mazes, with their answers')
    .argument('<dir>', 'a new or empty folder')
  return withSetFlags(command).action(testset)
}

async function testset(folder: string, flags: SetFlags): Promise<void> {
  const { assignment, mazes } = standardSet(flags)
  const { format } = assignment
  const answers = join(folder, ANSWERS_FOLDER)
  const digits = Math.max(2, `${mazes.length}`.length)
  const files = new Map<string, Uint8Array>()
  for (const [at, test] of mazes.entries()) {
    const stem = `${`${at + 1}`.padStart(digits, '0')}-${test.name}`
    files.set(join(folder, `${stem}.${FORMAT_TYPES[format].extension}`), test.bytes)
    files.set(join(answers, `${stem}.txt`), Buffer.from(answerTo(test, format)))
  }
  await makeFolder(folder)
  await refuseOtherFiles(folder, files)
  await makeFolder(answers)
  for (const [path, bytes] of files) await writeBytes(path, bytes)
  const count = counted(mazes.length, 'maze')
  console.log(printable(`Wrote ${count} as ${format} to ${folder}, and the answers to ${answers}.`))
}

function answerTo({ maze, route }: TestMaze, format: FormatName): string {
  if (!route) return 'No path\n'
  return [...pathLines(maze, route, format === 'walls' ? 'path-indices' : 'path-coordinates')].join(
    '',
  )
}

/** Writing the same set again does no harm. Any other file would be lost, or be mixed into the set. */
async function refuseOtherFiles(
  folder: string,
  files: ReadonlyMap<string, Uint8Array>,
): Promise<void> {
  for (const { name, path, isFolder } of await listFolder(folder)) {
    const wanted = files.get(path)
    if (isFolder && name === ANSWERS_FOLDER) await refuseOtherFiles(path, files)
    else if (!wanted || Buffer.compare(wanted, await readBytes(path)) !== 0) {
      throw new MazeError(
        printable(`${path} is there already, and is not of this set. Give a new or empty folder.`),
      )
    }
  }
}
