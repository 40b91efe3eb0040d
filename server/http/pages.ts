import { readFile } from 'node:fs/promises'
import compression from 'compression'
import express, { type RequestHandler, type Router } from 'express'
import staticGzip from 'express-static-gzip'
import helmet from 'helmet'
import { builtFile } from '../installation.ts'
import { withLinkPreview } from './link-preview.ts'
import type { ReverseProxy } from './reverse-proxy.ts'

export const EMBED_ROUTE = '/embed/:id'

/** An origin comes from a header, which must add nothing else to a policy. */
const PLAIN_ORIGIN = /^https?:\/\/[\w.:-]+$/

// The defaults include upgrade-insecure-requests, which blanks a page served over plain HTTP.
const POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ["'self'", 'blob:'],
  baseUri: ["'none'"],
  objectSrc: ["'none'"],
  formAction: ["'none'"],
}

const HEADERS = {
  // These need HTTPS, and are the business of whichever proxy provides it.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // No file here is secret. Chats show the preview's picture, and sites the embed.
  crossOriginResourcePolicy: { policy: 'cross-origin' },
} as const

const editorHeaders = helmet({
  ...HEADERS,
  contentSecurityPolicy: {
    useDefaults: false,
    directives: { ...POLICY, frameAncestors: ["'self'"] },
  },
})

/** It has no `frame-ancestors`, since even `*` shuts out slides that are opened from a file. */
function embedHeaders(origin: string): RequestHandler {
  // In a sandboxed frame Safari takes 'self' to match nothing, so the server is named as well.
  const named = PLAIN_ORIGIN.test(origin) ? [origin, origin.replace('http', 'ws')] : []
  const own = ["'self'", ...named]
  return helmet({
    ...HEADERS,
    xFrameOptions: false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { ...POLICY, defaultSrc: own, imgSrc: own, workerSrc: [...own, 'data:'] },
    },
  })
}

/** Serves the built pages. The editor creates rooms by script, so previews and crawlers create none. */
export function pageRoutes(proxy: ReverseProxy): Router {
  const root = builtFile('client')
  const page =
    (file: string, status = 200): RequestHandler =>
    async (request, response) => {
      const html = withLinkPreview(
        await readFile(`${root}/${file}`, 'utf8'),
        proxy.originOf(request),
      )
      // A robots.txt that kept rooms out of search results would stop their previews too.
      response.set({ 'X-Robots-Tag': 'noindex', 'Cache-Control': 'no-cache' })
      response.status(status).send(html)
    }

  const pages = express.Router()
  pages.use(compression())
  pages.get(
    EMBED_ROUTE,
    (request, response, next) => embedHeaders(proxy.originOf(request))(request, response, next),
    page('embed.html'),
  )
  pages.use(editorHeaders)
  pages.get(['/', '/index.html', '/r/:id'], page('index.html'))
  pages.use(
    '/assets',
    staticGzip(`${root}/assets`, {
      index: false,
      serveStatic: {
        immutable: true,
        maxAge: '1y',
        // A sandboxed embed has an origin of its own, so to it these are another site's scripts.
        setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
      },
    }),
  )
  pages.use(express.static(root, { index: false }))
  // The page itself explains an address that leads nowhere.
  pages.use(page('index.html', 404))
  return pages
}
