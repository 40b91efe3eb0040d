import { createServer, type ViteDevServer } from 'vite'
import { serveCommand } from './cli/serve.ts'

// `npm run dev`: Vite serves the page from source, and tsx restarts this when the server changes.

await serveCommand(async (request, response, next) => {
  const { middlewares } = await vite
  middlewares(request, response, next)
}).parseAsync()

// Open pages reload as soon as Vite is back, so it must not be back before the server listens.
const vite: Promise<ViteDevServer> = createServer({ server: { middlewareMode: true } })
