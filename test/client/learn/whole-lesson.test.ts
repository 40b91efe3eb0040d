import { onTestFinished, test } from 'vitest'
import { SqliteStore } from '../../../server/storage/sqlite-store.ts'
import { IS_SOAK, report, SOAK_TIMEOUT } from '../../support/soak.ts'
import { playLesson, serveLesson } from '../../support/whole-lesson/play.ts'

test.each([...Array(IS_SOAK ? 10 : 1).keys()])(
  'on bad Wi-Fi, lesson %i loses nothing and all screens agree',
  async (stream) => {
    const server = await serveLesson()
    const openStore = () => {
      const store = new SqliteStore(server.data, { mode: 'read' })
      onTestFinished(() => store.close())
      return store
    }
    report(await playLesson({ servers: [server], openStore, stream }))
  },
  SOAK_TIMEOUT,
)
