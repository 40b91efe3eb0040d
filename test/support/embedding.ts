// Readers of a course page that holds an embed.

import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished } from 'vitest'
import { overLan } from './browser.ts'
import { Participant, visit } from './participant.ts'

/** Of another site than the course page. */
export function embedLinkOf(room, key) {
  return overLan(sameSiteEmbedLinkOf(room, key))
}

export function sameSiteEmbedLinkOf(room, key = room.keys.view) {
  return `${room.origin}/embed/${room.id}#${key}`
}

/** Serves a long page with that HTML near its top, and resolves with its address. */
export async function serveCoursePage(html) {
  const page = `<!doctype html><html lang="en"><title>Week 3</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <body style="height: 4000px"><h1>Week 3</h1>${html}`
  const server = createServer((_request, response) =>
    response.setHeader('Content-Type', 'text/html; charset=utf-8').end(page),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/`
}

export function frameFor(link, attributes = '') {
  return `<iframe src="${link}" title="Maze" width="360" height="400" ${attributes}></iframe>`
}

/** Opens a course page with that HTML. `page` is that page, and `embed` looks into its frame. */
export async function read(html, options = {}) {
  const { page } = await visit(await serveCoursePage(html), options)
  await expect.poll(() => page.frames()[1]?.url()).toBeTruthy()
  return { page, frame: page.frames()[1], embed: new Participant(page.frames()[1]) }
}
