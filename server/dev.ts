import express from 'express'
import { createServer, type ViteDevServer } from 'vite'
import { serveCommand } from './cli/serve.ts'
import { EMBED_ROUTE } from './http/pages.ts'

// `npm run dev`: Vite serves the pages from source, and tsx restarts this when the server changes.

const pages = express.Router()
pages.get(EMBED_ROUTE, (request, _response, next) => {
  // The embed's sources lie under the same path.
  if (request.get('Accept')?.includes('text/html')) request.url = '/embed.html'
  next()
})
pages.use(async (request, response, next) => {
  const { middlewares } = await vite
  middlewares(request, response, next)
})
await serveCommand(pages).parseAsync()

// Open pages reload as soon as Vite is back, so it must not be back before the server listens.
const vite: Promise<ViteDevServer> = createServer({ server: { middlewareMode: true } })
