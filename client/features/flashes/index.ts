import { onDemand } from '../../editor/components/on-demand.tsx'

/** What someone else changes lights up in their colour for a moment. */
export const flashes = onDemand({
  fetch: async () => (await import('./extension.tsx')).extension,
  isNeeded: ({ session }) => session.people.others.value.length > 0,
})
