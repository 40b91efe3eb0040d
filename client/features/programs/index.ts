import { onDemand } from '../../editor/components/on-demand.tsx'

/** People's own solvers and mice, which `mazeroom watch` and `mazeroom mouse` bring into the room. */
export const programs = onDemand({
  noun: 'programs in this room',
  fetch: async () => (await import('./extension.ts')).extension,
  isNeeded: ({ session }) => session.people.programs.all.value.length > 0,
})
