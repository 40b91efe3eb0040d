// Closes a session in each state. The process ends only if they leave no socket and no timer.

import { Session } from '../../../common/session/session.ts'
import { until } from '../../../common/session/until.ts'

const AN_HOUR_MS = 3_600_000
const { setTimeout: setRealTimeout } = globalThis
// A timer that is not cleared must not get away with running out.
globalThis.setTimeout = (run, delay, ...rest) =>
  setRealTimeout(run, delay ? AN_HOUR_MS : 0, ...rest)

for (const [state, options] of Object.entries(JSON.parse(process.argv[2]))) {
  const session = new Session(options)
  await until(() => session.connection.state.value === state)
  session.people.show({ cursor: [1, 1] })
  session.close()
  console.log(state)
}
