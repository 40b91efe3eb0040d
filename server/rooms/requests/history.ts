import { compareEntries } from '../../../common/document/edit.ts'
import type { Instant } from '../../../common/document/timeline.ts'
import type { Answer, History, Version, VersionCommand } from '../../../common/protocol/requests.ts'
import { mayEdit } from '../../../common/protocol/rules.ts'
import { randomId } from '../../../common/random-id.ts'
import type { Desk } from './request.ts'

type Versions = Answer<readonly Version[]>

export async function listHistory({ asker, contents }: Desk): Promise<Answer<History>> {
  const { journal, roll, access, versions } = contents
  const removed = asker.person.role === 'host' ? access.removed : []
  return { value: { epochs: journal.summaries(), authors: roll.list(), removed, versions } }
}

export async function readEpoch(desk: Desk, number: number): Promise<Answer<Uint8Array>> {
  const { id, journal } = desk.contents
  if (number > journal.archive.length) return { failure: 'not-found' }
  if (number === journal.archive.length) return { value: journal.encode() }
  try {
    return { value: await journal.archive.read(number) }
  } catch (error) {
    // Nothing was changed, so the others in the room need not notice.
    desk.services.log.error({ err: error, room: id }, 'An epoch could not be read')
    return { failure: 'unavailable' }
  }
}

export function changeVersions(desk: Desk, command: VersionCommand): Promise<Versions> {
  return command.type === 'name'
    ? nameVersion(desk, command.name, command.instant)
    : removeVersion(desk, command.id)
}

async function nameVersion(desk: Desk, name: string, asked?: Instant): Promise<Versions> {
  const { contents, asker } = desk
  const { store, limits } = desk.services
  const { author, role } = asker.person
  if (!mayEdit(contents.access.rules, role, author)) return { failure: 'forbidden' }
  const own = contents.versions.filter((version) => version.author === author)
  const hasOwnFill = role !== 'host' && own.length >= limits.versionsAnAuthor
  if (hasOwnFill || contents.versions.length >= limits.versions) return { failure: 'too-many' }

  const now = contents.journal.seal()
  const instant = asked ?? now
  if ((instant.epoch - now.epoch || compareEntries(instant, now)) > 0) {
    return { failure: 'not-found' }
  }
  const version = { id: randomId(10), name, author, time: Math.floor(Date.now() / 1000), instant }
  contents.roll.enrol(asker.person)
  await contents.roll.save()
  await store.addVersion(contents.id, version)
  contents.versions = [...contents.versions, version]
  return { value: contents.versions }
}

async function removeVersion({ asker, contents, services }: Desk, id: string): Promise<Versions> {
  const { author, role } = asker.person
  const version = contents.versions.find((one) => one.id === id)
  if (!version) return { failure: 'not-found' }
  const isOwn = version.author === author && mayEdit(contents.access.rules, role, author)
  if (role !== 'host' && !isOwn) return { failure: 'forbidden' }
  await services.store.removeVersion(contents.id, id)
  contents.versions = contents.versions.filter((one) => one !== version)
  return { value: contents.versions }
}
