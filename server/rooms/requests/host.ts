import type { Answer, HostCommand } from '../../../common/protocol/requests.ts'
import type { Rules } from '../../../common/protocol/rules.ts'
import type { Access } from '../../storage/store.ts'
import { endPresentation } from '../lessons/presentation.ts'
import { endRace, startRace } from '../lessons/race.ts'
import {
  type Credentials,
  endsHandover,
  isHostInPerson,
  withHandoverOver,
  withNewKey,
} from '../people/access.ts'
import { DONE, type RequestContext } from './request.ts'

/** The room publishes what a command has stored once that is committed. */
export async function runHostCommand(
  context: RequestContext,
  command: HostCommand,
): Promise<Answer<null>> {
  const { asker, state } = context
  if (asker.role !== 'host') return { failure: 'forbidden' }
  const { limits } = context.services
  const { rules, removed } = state.access
  const save = (change: Partial<Access>): Promise<Answer<null>> =>
    state.changeAccess(change).then(() => DONE)
  const saveRules = (change: Partial<Rules>): Promise<Answer<null>> =>
    save({ rules: { ...rules, ...change } })

  switch (command.type) {
    case 'freeze':
    case 'thaw':
      return saveRules({ frozen: command.type === 'freeze' })
    case 'hide-solution':
      return endPresentation(state, command.ends) ?? saveRules({ isSolutionHidden: true })
    case 'show-solution':
      return saveRules({ isSolutionHidden: false })
    case 'start-race':
      return (await startRace(state, command.ends)) ?? DONE
    case 'end-race':
      await endRace(state, command.race, context.roster.people(), context.services)
      return DONE
    case 'give-pen': {
      const pens = [...without(rules.pens, command.author), command.author]
      if (pens.length > limits.pens) return { failure: 'too-many' }
      if (!(await saveAuthor(context, command.author))) return { failure: 'not-found' }
      return saveRules({ pens })
    }
    case 'take-pen':
      return saveRules({ pens: without(rules.pens, command.author) })
    case 'remove': {
      const { author } = command
      const keptOut = [...without(removed, author), author]
      if (isHost(context, author)) return { failure: 'forbidden' }
      if (keptOut.length > limits.removed) return { failure: 'too-many' }
      if (!(await saveAuthor(context, author))) return { failure: 'not-found' }
      return save({ removed: keptOut, rules: { ...rules, pens: without(rules.pens, author) } })
    }
    case 'readmit':
      return save({ removed: without(removed, command.author) })
    case 'summon':
      context.summon(command.view)
      return DONE
    case 'replace-link':
      return save(withNewKey(state.access, command.role, asker.author))
    case 'delete-room':
      await state.delete()
      return DONE
  }
}

/** Makes the replaced host keys worthless, also in the browser that replaced them. */
export async function endHandover(
  { state }: RequestContext,
  shown: Credentials,
): Promise<Answer<null>> {
  const { access } = state
  if (endsHandover(access, shown)) await state.changeAccess(withHandoverOver(access))
  return DONE
}

/**
 * Stores the author's name, so that the host can still tell who is meant after they have left. False
 * if the author is neither present nor stored.
 */
async function saveAuthor({ state, roster }: RequestContext, author: string): Promise<boolean> {
  const present = roster.people().find((person) => person.author === author)
  // A program is a new author each time it is started, so there is nothing to let back in.
  if (present?.program) return true
  if (present) state.authors.add(present)
  await state.authors.save()
  return state.authors.has(author)
}

/** Someone who is here counts as what they are now: their browser may have lost the host key. */
function isHost({ state, roster }: RequestContext, author: string): boolean {
  const tabs = roster.people().filter((person) => person.author === author)
  if (tabs.length > 0) return tabs.some(isHostInPerson)
  return state.access.hosts?.includes(author) ?? false
}

function without(authors: readonly string[], author: string): string[] {
  return authors.filter((other) => other !== author)
}
