import { fileURLToPath } from 'node:url'
import { defineConfig, type Plugin } from 'vite'

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** lib0, which Yjs uses, makes four values that nothing reads. Unmarked, they add its schemas to the page. */
const withoutLib0Schemas: Plugin = {
  name: 'without-lib0-schemas',
  transform: {
    filter: { id: /lib0\/dom\.js$/ },
    handler: (code) => code.replaceAll('= $.$custom(', '= /* @__PURE__ */ $.$custom('),
  },
}

export default defineConfig({
  root: inProject('client'),
  cacheDir: inProject('node_modules/.vite'),
  plugins: [withoutLib0Schemas],
  worker: { format: 'es' },
  builder: {},
  environments: {
    client: { build: { outDir: inProject('dist/client'), emptyOutDir: true } },
    // A build of its own, since chunks shared with the editor would make that one's first load larger.
    embed: {
      consumer: 'client',
      build: {
        outDir: inProject('dist/client'),
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: { input: inProject('client/embed.html') },
      },
    },
    ssr: {
      build: {
        outDir: inProject('dist/node'),
        emptyOutDir: true,
        copyPublicDir: false,
        target: 'node20',
        rolldownOptions: {
          input: {
            index: inProject('common/index.ts'),
            room: inProject('common/library/room.ts'),
            mazeroom: inProject('server/cli/main.ts'),
            'edits.worker': inProject('server/jobs/edits.worker.ts'),
            'files.worker': inProject('server/jobs/files.worker.ts'),
          },
        },
      },
    },
  },
})
