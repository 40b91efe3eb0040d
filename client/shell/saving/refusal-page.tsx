import type { JSX } from 'preact'
import type { RefusalReason } from '../../../common/protocol/messages.ts'
import type { Session } from '../../../common/session/session.ts'
import { counted } from '../../../common/words.ts'
import { everydayLink } from '../../storage/links.ts'
import type { OfflineCopy } from '../../storage/offline-copy.ts'
import { knownKeys, mainRoomOf } from '../../storage/recent.ts'
import { describeRefusal, hasLostHostLink, type Message, MessagePage } from '../message-page.tsx'
import { KeptDraft, KeptMaze } from './kept-maze.tsx'

interface Props {
  readonly session: Session
  readonly copy: OfflineCopy
  readonly reason: RefusalReason
}

/** After these, a reload may well open the room. */
const PASSING: readonly RefusalReason[] = ['protocol', 'malformed', 'crowded', 'flood']

const GROUP_GONE: Message = {
  title: 'This group is gone',
  text: 'The host has probably deleted the groups.',
}

/** Says why the room is shut, and offers what only this browser still has of it. */
export function RefusalPage({ session, copy, reason }: Props): JSX.Element {
  const shared = session.localMaze.value
  const unsaved = shared?.unsavedCount.value ?? 0
  // A host whose link was replaced still has the edit link.
  const mayPass = PASSING.includes(reason) || hasLostHostLink(session, reason)
  // The server may have lost the room, as when it was restored from an older backup.
  const isLastCopy = reason === 'unknown-room'
  const [draft] = session.drafts.value
  const mainRoom = isLastCopy || reason === 'deleted' ? mainRoomLink(session) : null
  const message = mainRoom ? GROUP_GONE : describeRefusal(session, reason)
  return (
    <MessagePage {...message} asksForReload={mayPass} mainRoomLink={mainRoom}>
      {shared && (unsaved > 0 || isLastCopy) ? (
        <section class="rescue stack">
          <p>
            {unsaved > 0
              ? `You have ${counted(unsaved, 'unsaved edit')}. ${outlook(copy, reason, mayPass)}`
              : 'This browser still has the maze as you last saw it.'}
          </p>
          <KeptMaze
            maze={shared.maze.value}
            isSecondary={mayPass}
            copy={copy}
            onDiscard={() => session.abandon()}
          />
        </section>
      ) : (
        draft && (
          <section key={draft.id} class="rescue stack">
            <p>This browser still has a maze of yours that was not saved to the room.</p>
            <KeptDraft session={session} copy={copy} draft={draft} />
          </section>
        )
      )}
    </MessagePage>
  )
}

/** Null unless the room is a group, and this browser can open its main room. */
function mainRoomLink({ rules, options: { room } }: Session): string | null {
  const main = rules.peek().group?.mainRoom ?? mainRoomOf(room)
  const keys = main !== room && knownKeys(main)
  return keys ? everydayLink(main, keys) : null
}

function outlook(copy: OfflineCopy, reason: RefusalReason, mayPass: boolean): string {
  if (copy.trouble.value && !copy.isSafe)
    return 'This browser cannot store your work, so keep the maze before you reload or leave.'
  if (mayPass) return 'Your work is kept, and will be saved when the room opens.'
  if (reason === 'link-replaced' || reason === 'wrong-key')
    return 'Open a working edit link in this browser to save your work, or keep the maze for yourself.'
  return 'You can keep the maze for yourself.'
}
