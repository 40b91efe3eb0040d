import { compareEntries } from '../../../common/document/edit.ts'
import type { Instant } from '../../../common/document/timeline.ts'
import type { Answer, History, Version, VersionCommand } from '../../../common/protocol/requests.ts'
import { mayEdit } from '../../../common/protocol/rules.ts'
import { randomId } from '../../../common/random-id.ts'
import type { Bucket } from '../../limits/bucket.ts'
import type { Handled, RequestContext } from './request.ts'

type Versions = Answer<readonly Version[]>

export async function listHistory({ asker, state }: RequestContext): Promise<Answer<History>> {
  const { edits, authors, access, versions } = state
  const { removed = [], hosts = [] } = asker.role === 'host' ? access : {}
  return { value: { epochs: edits.summaries(), authors: authors.list(), removed, hosts, versions } }
}

/** It is charged to `allowance` before it is read, because one connection's reads may overlap. */
export async function readEpoch(
  { state: { edits } }: RequestContext,
  number: number,
  allowance: Bucket,
): Promise<Handled<Uint8Array>> {
  const { archive } = edits
  if (allowance.isEmpty) return { failure: 'too-fast' }
  if (number > archive.length) return { failure: 'not-found' }
  const open = number === archive.length ? edits.current.encode() : null
  allowance.spend(open?.length ?? archive.bytesOf(number))
  if (open) return { value: open }
  return async () => ({ value: await archive.readApart(number) })
}

export function runVersionCommand(
  context: RequestContext,
  command: VersionCommand,
): Promise<Versions> {
  return command.type === 'name'
    ? nameVersion(context, command.name, command.instant)
    : removeVersion(context, command.id)
}

async function nameVersion(
  { asker, state, services: { limits } }: RequestContext,
  name: string,
  asked?: Instant,
): Promise<Versions> {
  const { author, role } = asker
  if (!mayEdit(state.access.rules, role, author)) return { failure: 'forbidden' }
  const own = state.versions.filter((version) => version.author === author)
  const isAtOwnLimit = role !== 'host' && own.length >= limits.versionsAnAuthor
  if (isAtOwnLimit || state.versions.length >= limits.versions) return { failure: 'too-many' }

  const now = state.edits.seal()
  const instant = asked ?? now
  const isInFuture = (instant.epoch - now.epoch || compareEntries(instant, now)) > 0
  if (isInFuture) return { failure: 'not-found' }
  const time = Math.floor(Date.now() / 1000)
  state.authors.add(asker)
  await state.authors.save()
  await state.addVersion({ id: randomId(10), name, author, time, instant })
  return { value: state.versions }
}

async function removeVersion({ asker, state }: RequestContext, id: string): Promise<Versions> {
  const { author, role } = asker
  const version = state.versions.find((one) => one.id === id)
  if (!version) return { failure: 'not-found' }
  const isOwn = version.author === author && mayEdit(state.access.rules, role, author)
  if (role !== 'host' && !isOwn) return { failure: 'forbidden' }
  await state.removeVersion(id)
  return { value: state.versions }
}
