// Opens a maze of 4096² as a new room, joins it, replaces the maze and exports it, with no pause, until
// it is stopped. It reports when it is ready, and each round.

import assert from 'node:assert/strict'
import { once } from 'node:events'
import { packMaze } from '../../../common/document/change.ts'
import { formatNamed } from '../../../common/formats/list.ts'
import { until } from '../../../common/session/until.ts'
import { createRoom } from '../harness/server.ts'
import { MAZES } from '../work/mazes.ts'
import { openSession } from './mazeroom.ts'

const [origin] = process.argv.slice(2)
const file = formatNamed('json').write(MAZES.perfect(4096))
const maze = packMaze(MAZES.scatter(4096))
process.once('disconnect', () => process.exit())
process.send('ready')
await once(process, 'message')

for (;;) {
  const { id, links } = await createRoom(origin, file)
  const session = await openSession(links.edit)
  session.shared.value.edit({ type: 'replace', maze })
  await until(() => session.saveState.value === 'saved')
  session.close()
  const headers = { Authorization: `Bearer ${new URL(links.view).hash.slice(1)}` }
  const response = await fetch(new URL(`/api/rooms/${id}/maze`, origin), { headers })
  assert((await response.arrayBuffer()).byteLength > 4096 ** 2)
  process.send('round')
}
