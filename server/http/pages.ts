import compression from 'compression'
import express, { type Router } from 'express'
import helmet from 'helmet'
import { builtFile } from '../installation.ts'

/** Serves the built page. It creates rooms by script, so link previews and crawlers create none. */
export function pageRoutes(): Router {
  const root = builtFile('client')
  const pages = express.Router()
  pages.use(
    helmet({
      contentSecurityPolicy: {
        // The defaults include upgrade-insecure-requests, which blanks a page served over plain HTTP.
        useDefaults: false,
        directives: {
          defaultSrc: ["'self'"],
          imgSrc: ["'self'", 'blob:'],
          baseUri: ["'none'"],
          objectSrc: ["'none'"],
          formAction: ["'none'"],
          frameAncestors: ["'self'"],
        },
      },
      // These need HTTPS, and are the business of whichever proxy provides it.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
    compression(),
  )
  pages.use('/assets', express.static(`${root}/assets`, { immutable: true, maxAge: '1y' }))
  pages.use(express.static(root))
  // The page itself explains an address that leads nowhere.
  pages.get('/r/:id', (_request, response) => response.sendFile('index.html', { root }))
  pages.use((_request, response) => response.status(404).sendFile('index.html', { root }))
  return pages
}
