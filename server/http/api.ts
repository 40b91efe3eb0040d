import express, { type ErrorRequestHandler, type Request, type Router } from 'express'
import { firstEpoch } from '../../common/document/epoch.ts'
import { MAX_FILE_BYTES } from '../../common/formats/limits.ts'
import { isLoopback } from '../../common/loopback.ts'
import { sampleMaze } from '../../common/maze/sample.ts'
import type { Limits } from '../../common/protocol/limits.ts'
import { ROLES, roomLink } from '../../common/protocol/rules.ts'
import { counted, formatNumber } from '../../common/words.ts'
import type { FileJobs } from '../jobs/files.worker.ts'
import { OwnerQueues } from '../jobs/owner-queues.ts'
import type { WorkerPool } from '../jobs/pool.ts'
import { Buckets } from '../limits/bucket.ts'
import type { Quota } from '../limits/quota.ts'
import { newAccess } from '../rooms/people/access.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { hangUpOf } from './hang-up.ts'
import { parseDownload, parseTitle, parseUpload, sendDownload } from './maze-files.ts'
import {
  bearerOf,
  HttpError,
  isLargeUpload,
  limitByAddress,
  limitUploads,
  refuseForeignWrites,
} from './refusals.ts'
import type { ReverseProxy } from './reverse-proxy.ts'

interface ApiServices {
  readonly rooms: Rooms
  readonly files: WorkerPool<FileJobs>
  readonly limits: Limits
  readonly quota: Quota
  /** How many rooms each address may still make. */
  readonly newRooms: Buckets
  readonly proxy: ReverseProxy
  /** Where other machines can reach this server. */
  lanOrigins(): string[]
}

type Imported = ReturnType<FileJobs['importMaze']>

export function apiRoutes(services: ApiServices): Router {
  const { rooms, files, limits, quota, newRooms, proxy, lanOrigins } = services
  const api = express.Router()
  const queues = new OwnerQueues()

  const importFile = (request: Request, file: Buffer, title?: string): Promise<Imported> => {
    const options = parseUpload(request)
    const signal = hangUpOf(request)
    // A whole school may share an address, and its small files should not wait for a large one.
    const owner = `${isLargeUpload(file.length) ? 'large' : 'small'} ${proxy.addressOf(request)}`
    return queues.run(owner, signal, () =>
      files.cancellable(signal, [file])('importMaze', file, options, title),
    )
  }

  api.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store')
    next()
  })

  api.use(refuseForeignWrites(proxy))

  api.post(
    '/rooms',
    limitByAddress(
      proxy,
      newRooms,
      `One address may create ${counted(limits.roomsAnHour, 'room')} an hour. Try again later.`,
    ),
    async (_request, _response, next) => {
      if (await quota.isSpent()) throw new HttpError(507, 'The server has no space for more rooms.')
      next()
    },
    limitUploads(limits.uploadBytes),
    express.raw({ type: () => true, limit: MAX_FILE_BYTES }),
    async (request, response) => {
      const file: Buffer | undefined = request.body
      const title = parseTitle(request)
      const { firstUpdate, warnings } = file?.length
        ? await importFile(request, file, title)
        : { firstUpdate: firstEpoch({ ...sampleMaze(), title: title ?? '' }), warnings: [] }
      const access = newAccess()
      const id = await rooms.create(firstUpdate, access)
      const origin = proxy.originOf(request)
      const links = Object.fromEntries(
        ROLES.map((role) => [role, roomLink(origin, id, access.keys[role])]),
      )
      response.status(201).json({ id, links, warnings })
    },
  )

  api.use(
    '/rooms/:id/maze',
    limitByAddress(proxy, new Buckets(limits.exports), 'Too many exports. Try again shortly.'),
  )
  api.get('/rooms/:id/maze', async (request, response) => {
    const { id } = request.params
    const key = bearerOf(request, 'a key of the room')
    const signal = hangUpOf(request)
    // The room is read only in its turn, so that waiting exports hold no copies of it.
    const exported = await queues.run(`room ${id}`, signal, async () => {
      const epoch = await readRoom(rooms, id, key)
      const { name, options } = parseDownload(request)
      return files.cancellable(signal)('exportMaze', epoch, name, options)
    })
    sendDownload(response, exported)
  })

  // A page asks this, to share a link that works on other machines.
  api.get('/addresses', (request, response) => {
    const lan = isLoopback(request.hostname) ? lanOrigins() : []
    response.json({ origins: proxy.publicUrl ? [proxy.publicUrl] : lan })
  })

  api.use(() => {
    throw new HttpError(404, 'There is no such route.')
  })
  api.use(explainTooLarge)
  return api
}

const explainTooLarge: ErrorRequestHandler = (error, _request, _response, next) => {
  const limit = `A maze file may hold at most ${formatNumber(MAX_FILE_BYTES)} bytes.`
  next(error.status === 413 ? new HttpError(413, limit) : error)
}

async function readRoom(rooms: Rooms, id: string, key: string): Promise<Uint8Array> {
  const { room, release } = rooms.lease(id)
  const epoch = await room.readOpenEpoch(key).finally(() => void release())
  if (epoch === 'unknown-room') throw new HttpError(404, 'There is no such room.')
  if (epoch === 'wrong-key') throw new HttpError(403, 'That key does not open this room.')
  if (epoch === 'link-replaced') throw new HttpError(403, 'The host has replaced that key.')
  return epoch
}
