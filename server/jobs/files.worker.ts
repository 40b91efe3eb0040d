import { firstEpoch, mazeOfEpoch } from '../../common/document/epoch.ts'
import { type Exported, type ExportOptions, exportMaze } from '../../common/export/export.ts'
import type { ExportName } from '../../common/export/names.ts'
import { type ReadOptions, readMaze } from '../../common/formats/read.ts'
import { storableText } from '../../common/text.ts'
import { createCanvas } from '../text-canvas.ts'
import { workerEntry } from './table.ts'

// Work that grows with the size of a maze. It runs on a worker thread, so that rooms stay live.

const jobs = {
  importMaze(
    file: Uint8Array,
    options: ReadOptions,
    givenTitle?: string,
  ): { firstUpdate: Uint8Array; warnings: readonly string[] } {
    const { maze, warnings } = readMaze(file, options)
    const title = givenTitle ?? storableText(maze.title)
    return { firstUpdate: firstEpoch({ ...maze, title }), warnings }
  },

  exportMaze(epoch: Uint8Array, name: ExportName, options: ExportOptions): Exported {
    return exportMaze(mazeOfEpoch(epoch), name, { ...options, createCanvas })
  },
}

export type FileJobs = typeof jobs

export default workerEntry(jobs)
