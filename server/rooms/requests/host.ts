import type { Answer, HostCommand } from '../../../common/protocol/requests.ts'
import type { Rules } from '../../../common/protocol/rules.ts'
import { randomId } from '../../../common/random-id.ts'
import type { Access } from '../../storage/store.ts'
import { withNewKey } from '../people/access.ts'
import { type Desk, DONE } from './request.ts'

/** Carries out a host's command. The members hear of what it stores once that is committed. */
export async function obeyHost(desk: Desk, command: HostCommand): Promise<Answer<null>> {
  const { asker, contents, members } = desk
  if (asker.person.role !== 'host') return { failure: 'forbidden' }
  const { rules, removed } = contents.access
  switch (command.type) {
    case 'freeze':
    case 'thaw':
      return setRules(desk, { ...rules, frozen: command.type === 'freeze' })
    case 'hide-solution':
    case 'show-solution':
      return setRules(desk, { ...rules, isSolutionHidden: command.type === 'hide-solution' })
    case 'start-race':
    case 'end-race':
      return setRules(desk, { ...rules, race: command.type === 'start-race' ? randomId(8) : null })
    case 'give-pen':
      return givePen(desk, command.author)
    case 'take-pen':
      return setRules(desk, { ...rules, pens: without(rules.pens, command.author) })
    case 'remove':
      return remove(desk, command.author)
    case 'readmit':
      return save(desk, { removed: without(removed, command.author) })
    case 'summon':
      members.summon(asker, command.view)
      return DONE
    case 'replace-link':
      return save(desk, withNewKey(contents.access, command.role))
    case 'delete-room':
      await desk.services.store.deleteRoom(contents.id)
      contents.isDeleted = true
      return DONE
  }
}

async function givePen(desk: Desk, author: string): Promise<Answer<null>> {
  const { rules } = desk.contents.access
  const pens = [...without(rules.pens, author), author]
  if (pens.length > desk.services.limits.pens) return { failure: 'too-many' }
  if (!(await enrol(desk, author))) return { failure: 'not-found' }
  return setRules(desk, { ...rules, pens })
}

async function remove(desk: Desk, author: string): Promise<Answer<null>> {
  const { access } = desk.contents
  const removed = [...without(access.removed, author), author]
  if (author === desk.asker.person.author) return { failure: 'forbidden' }
  if (removed.length > desk.services.limits.removed) return { failure: 'too-many' }
  if (!(await enrol(desk, author))) return { failure: 'not-found' }
  const rules = { ...access.rules, pens: without(access.rules.pens, author) }
  return save(desk, { removed, rules })
}

function setRules(desk: Desk, rules: Rules): Promise<Answer<null>> {
  return save(desk, { rules })
}

async function save({ contents, services }: Desk, change: Partial<Access>): Promise<Answer<null>> {
  const access = { ...contents.access, ...change }
  await services.store.saveAccess(contents.id, access)
  contents.access = access
  return DONE
}

/** Keeps the author's name, so that the host can still tell who is meant after they have left. */
async function enrol({ contents: { roll }, members }: Desk, author: string): Promise<boolean> {
  const present = members.everyone().find((person) => person.author === author)
  if (present) roll.enrol(present)
  await roll.save()
  return roll.has(author)
}

function without(authors: readonly string[], author: string): string[] {
  return authors.filter((other) => other !== author)
}
