import { test } from 'vitest'
import { openStore, withPostgres } from '../support/postgres.ts'
import { IS_SOAK, report, SOAK_TIMEOUT } from '../support/soak.ts'
import { playLesson, serveLesson } from '../support/whole-lesson/play.ts'

const cluster = withPostgres()

test.each([...Array(IS_SOAK ? 10 : 1).keys()])(
  'on bad Wi-Fi and two servers, lesson %i loses nothing and all screens agree',
  async (round) => {
    const url = await cluster.createDatabase()
    const servers = await Promise.all([0, 1].map(() => serveLesson({ DATABASE_URL: url })))
    report(await playLesson({ servers, openStore: () => openStore(url), stream: 100 + round }))
  },
  SOAK_TIMEOUT,
)
