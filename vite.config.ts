import { readFile, writeFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { gzipAsync } from '@gfx/zopfli'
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

/** Every first visit fetches a page's script. Zopfli makes it 4% smaller than the server's gzip does. */
const withGzippedEntries: Plugin = {
  name: 'with-gzipped-entries',
  applyToEnvironment: ({ config }) => config.consumer === 'client',
  async writeBundle({ dir }, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk' || !file.isEntry) continue
      const path = `${dir}/${file.fileName}`
      await writeFile(`${path}.gz`, await gzipAsync(await readFile(path), { numiterations: 1 }))
    }
  },
}

export default defineConfig({
  root: inProject('client'),
  cacheDir: inProject('node_modules/.vite'),
  plugins: [withoutLib0Schemas, withGzippedEntries],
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
