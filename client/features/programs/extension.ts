import type { Editor } from '../../editor/editor.ts'
import type { Extension } from '../../editor/extension.ts'
import { paintAbove, paintLines, programLabels } from './paint.ts'
import { ProgramDialog } from './program-dialog.tsx'
import { ProgramList, withProgramList } from './program-list.ts'
import { ProgramStrip } from './program-strip.tsx'
import './programs.css'

export function extension(editor: Editor, list = new ProgramList(editor)): Extension {
  return {
    parts: {
      belowMaze: withProgramList(list, ProgramStrip),
      page: withProgramList(list, ProgramDialog),
    },
    // A mouse has not found the route yet, and writes numbers of its own.
    dimsRoute: () => list.drawn.value.some(({ trace }) => trace?.mouse),
    paint: {
      route: (scene) => paintLines(scene, list.drawn.value),
      markers: (scene) => paintAbove(scene, list.drawn.value),
    },
    labels: (scene) => programLabels(scene, list.drawn.value),
  }
}
