import { expect, test } from 'vitest'
import { joinRoom, untilState } from '../../support/clients.ts'
import { relayTo } from '../../support/relay.ts'
import { BLANK, sharedServerInProcess } from '../../support/server.ts'

const NEW = { name: 'Augusta', colour: 7 }

const INTERRUPTIONS = {
  async 'a cut'(ada, relay) {
    relay.cut()
    await untilState(ada, 'offline')
    ada.setProfile(NEW)
    relay.mend()
  },
  silence(ada, relay) {
    relay.hold()
    ada.setProfile(NEW)
    relay.release()
  },
  'silence that ends in a cut'(ada, relay) {
    relay.hold()
    ada.setProfile(NEW)
    relay.cut()
    relay.release()
    relay.mend()
  },
  'a rejoin'(ada) {
    ada.connection.rejoin()
    ada.setProfile(NEW)
  },
}

test.for(Object.keys(INTERRUPTIONS))('a name and colour chosen during %s stay', async (name) => {
  const server = await sharedServerInProcess()
  const room = await server.createRoom(BLANK)
  const relay = await relayTo(server)
  const [ada, ben] = [await joinRoom({ ...room, origin: relay.origin }), await joinRoom(room)]
  await INTERRUPTIONS[name](ada, relay)
  await expect.poll(() => ben.people.others.value).toMatchObject([NEW])
  expect(ada.profile.value).toEqual(NEW)
})
