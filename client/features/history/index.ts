import { onDemand } from '../../editor/components/on-demand.tsx'

/** The room's timeline and its named versions. */
export const history = onDemand({
  tab: 'History',
  noun: 'history',
  fetch: async () => (await import('./extension.ts')).extension,
  keyHelp: {
    'In the past': [
      ['Left, Right', 'Earlier or later'],
      ['PageUp, PageDown', 'A tenth of the slider'],
      ['Home, End', 'First or last moment'],
      ['Space', 'Play or pause'],
      ['Shift+arrow', 'Pan'],
      ['Escape', 'Back to now'],
    ],
  },
})
