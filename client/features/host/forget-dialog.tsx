import { useSignal, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import { counted } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import type { Editor } from '../../editor/editor.ts'
import { forgetInEveryTab } from '../../storage/forgotten.ts'
import { IndexedStore } from '../../storage/indexed-store.ts'
import { withRelatedRooms } from '../../storage/recent.ts'
import { Button } from '../../widgets/button.tsx'
import { Dialog } from '../../widgets/dialog.tsx'
import { useHost } from './host.ts'
import { KeepLinkButtons, useLinkCheck } from './keep-link.tsx'

interface UnsavedCounts {
  readonly edits: number
  readonly drafts: number
}

/** Says what would be lost, and then has every tab forget the room. */
export function ForgetDialog({ onClose }: { onClose(): void }): JSX.Element | null {
  const editor = useEditor()
  const { session, shared } = editor
  const { hostLink } = useHost()
  const unsaved = useSignal<UnsavedCounts | null>(null)
  const isBusy = useSignal(false)
  const check = useLinkCheck()
  useSignalEffect(() => {
    void countUnsaved(editor, shared.unsavedCount.value).then((counts) => {
      unsaved.value = counts
    })
  })
  const told = unsaved.value
  if (!told) return null

  const forget = async (): Promise<void> => {
    isBusy.value = true
    // Another tab may have drawn while this was open.
    const now = await countUnsaved(editor, shared.unsavedCount.peek())
    if (now.edits <= told.edits && now.drafts <= told.drafts)
      return forgetInEveryTab(session.options.room)
    unsaved.value = now
    isBusy.value = false
  }
  const isLessonOn = session.rules.value.race !== null || session.lesson.presentation.value !== null
  const mayYetWarn = hostLink.key !== undefined && check === 'checking'
  const losses = describeLosses(told)
  return (
    <Dialog title="Forget this room on this computer?" onClose={onClose}>
      <p>
        This browser leaves the room in every tab, and erases its keys, its offline copy and its
        place among the recent rooms. The room itself stays. The browser’s own history still holds
        the links that you opened.
        {withRelatedRooms(session.options.room).length > 1 &&
          ' The main room and its groups are forgotten together.'}
      </p>
      {losses && (
        <p class="caution" role="alert">
          Not saved to the room, and lost if you go on: {losses}.
        </p>
      )}
      {hostLink.key && (
        <>
          <p class="caution">
            You are a host here. Unless you have kept the host link, nobody may ever be this room’s
            host again.{isLessonOn && ' The lesson goes on until a host ends it.'}
          </p>
          <KeepLinkButtons check={check} />
        </>
      )}
      <div class="actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button class="danger" disabled={isBusy.value || mayYetWarn} onClick={forget}>
          {losses ? 'Discard and forget' : 'Forget the room'}
        </Button>
      </div>
    </Dialog>
  )
}

/** The store has the work of every tab, open or closed, unless it is failing. */
async function countUnsaved({ session }: Editor, ownEdits: number): Promise<UnsavedCounts> {
  const counts = { edits: 0, drafts: 0 }
  for (const room of withRelatedRooms(session.options.room)) {
    const { edits, drafts } = await countStored(room)
    counts.edits += Math.max(edits, room === session.options.room ? ownEdits : 0)
    counts.drafts += drafts
  }
  return counts
}

async function countStored(room: string): Promise<UnsavedCounts> {
  const store = new IndexedStore(room)
  try {
    const { edits, drafts } = await store.readUnsaved()
    await store.close()
    return { edits: edits.length, drafts: drafts.length }
  } catch {
    return { edits: 0, drafts: 0 }
  }
}

function describeLosses({ edits, drafts }: UnsavedCounts): string {
  return [edits && counted(edits, 'edit'), drafts && counted(drafts, 'draft')]
    .filter(Boolean)
    .join(' and ')
}
