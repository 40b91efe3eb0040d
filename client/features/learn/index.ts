import { onDemand } from '../../editor/components/on-demand.tsx'
import type { Mode } from '../../editor/extension.ts'
import { TOOLS } from '../../editor/tools/tools.ts'
import { RaceButton } from './race-button.tsx'

/** Held from when the host begins a lesson until its code is here, so that nobody draws meanwhile. */
const JOINING: Mode = { name: 'follow', refusal: 'The host has begun a lesson.', tool: TOOLS.hand }

/** The search stepper, presentations and votes, the path checker, walks and races. */
export const learn = onDemand({
  tab: 'Learn',
  noun: 'lessons',
  parts: { starters: RaceButton },
  fetch: async () => (await import('./extension.ts')).extension,
  awaitedMode: ({ session: { lesson, rules } }) =>
    lesson.presentation.value || rules.value.race !== null ? JOINING : null,
  isNeeded: ({ layout }) => layout.replayedProgram.value !== null || layout.wantsWalk.value,
  keyHelp: {
    'Stepping through a search': [
      ['Left, Right', 'Step back or on'],
      ['PageUp, PageDown', 'The same'],
      ['Home, End', 'First or last step'],
      ['Space', 'Play or pause'],
    ],
  },
})
