import { createServer } from 'vite'
import { serveCommand } from './cli/serve.ts'

// `npm run dev`: Vite serves the page from source, and tsx restarts this when the server changes.
const vite = await createServer({ server: { middlewareMode: true } })
await serveCommand(vite.middlewares).parseAsync()
