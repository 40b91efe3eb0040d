import { onDemand } from '../../editor/components/on-demand.tsx'

/** T, L, the start and the goal say what they are when pointed at. */
export const tips = onDemand({
  fetch: async () => (await import('./extension.tsx')).extension,
  isNeeded: ({ toolbox }) => (toolbox.hover.value ?? toolbox.touch.value) !== null,
})
