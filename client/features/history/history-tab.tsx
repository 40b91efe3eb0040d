import { useSignal } from '@preact/signals'
import { Bookmark, Trash2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { MAX_VERSION_NAME_LENGTH } from '../../../common/protocol/limits.ts'
import type { Version } from '../../../common/protocol/requests.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { revertAuthor } from '../../editor/revert.ts'
import { Button, IconButton } from '../../widgets/button.tsx'
import { boundTo, Form, Section } from '../../widgets/fields.tsx'
import { Name } from '../../widgets/name.tsx'
import { describeTime } from './moment-words.ts'
import { useReplay } from './player.ts'

export function HistoryTab(): JSX.Element {
  const { session } = useEditor()
  const { history } = useReplay().replay
  const versions = history.summary.value?.versions
  const fault = history.fault.value && (
    <p class="caution" role="alert">
      The history cannot be read. {history.fault.value}
    </p>
  )
  if (!versions) return fault || <small>Loading the history…</small>
  return (
    <>
      {fault}
      <MomentActions />
      <Section title="Versions">
        {session.canEdit.value && <NameForm />}
        {versions.length === 0 && <small>No version has been named yet.</small>}
        <ul class="list versions" aria-label="Versions">
          {versions.toReversed().map((version) => (
            <VersionRow key={version.id} version={version} />
          ))}
        </ul>
      </Section>
    </>
  )
}

function MomentActions(): JSX.Element {
  const editor = useEditor()
  const { session, isHost, notices } = editor
  const { replay, player } = useReplay()
  const shown = replay.shown.value
  const isUnsettled = !shown || replay.isSeeking.value || player.isPlaying.value
  const author = shown?.summary && replay.history.author(shown.summary.author)
  const copy = async (): Promise<void> => location.assign(await replay.copyToNewRoom())
  const revert = async (): Promise<void> => {
    replay.leave()
    if (!author) return
    await revertAuthor(editor, { ...author, name: replay.history.nameOf(author.author) })
    await replay.history.refresh()
  }
  const help =
    replay.history.length.value === 0
      ? 'Nobody has drawn here yet. Every edit will appear on the timeline.'
      : 'Drag the timeline, or press Play, to see how the maze came to be. Nobody else is disturbed.'
  // One height in every state, so that the versions below stay under the pointer.
  return (
    <Section title="This moment">
      <div class="stack moment-actions">
        {!replay.isInPast.value ? (
          <p>{help}</p>
        ) : (
          <div class="row">
            {session.canEdit.value && (
              <Button disabled={isUnsettled} onClick={() => replay.restore()}>
                Restore
              </Button>
            )}
            <Button
              disabled={isUnsettled}
              onClick={() => notices.attempt('Could not copy this maze.', copy)}
            >
              Copy to a new room
            </Button>
          </div>
        )}
        {isHost.value && author && author.author !== session.access.value?.author && (
          <Button disabled={isUnsettled} onClick={revert}>
            Revert all that <Name>{replay.history.nameOf(author.author)}</Name> drew
          </Button>
        )}
      </div>
    </Section>
  )
}

function NameForm(): JSX.Element {
  const { notices } = useEditor()
  const { replay, player } = useReplay()
  const name = useSignal('')
  const isSending = useSignal(false)
  const label = replay.isInPast.value ? 'Name this moment' : 'Name the maze as it is now'
  const submit = async (): Promise<void> => {
    const text = name.value.trim()
    if (!text) return notices.hint('A version needs a name.')
    isSending.value = true
    await notices.attemptAtServer('name the version', async () => {
      await replay.history.nameVersion(text, replay.shown.peek()?.instant)
      name.value = ''
    })
    isSending.value = false
  }
  return (
    <Form onSubmit={submit}>
      <div class="row">
        <input
          type="text"
          dir="auto"
          aria-label={label}
          placeholder={label}
          maxLength={MAX_VERSION_NAME_LENGTH}
          {...boundTo(name)}
          onFocus={() => player.pause()}
        />
        <button type="submit" disabled={isSending.value || replay.isSeeking.value}>
          Save
        </button>
      </div>
    </Form>
  )
}

function VersionRow({ version }: { version: Version }): JSX.Element {
  const { session, isHost, notices } = useEditor()
  const { replay, player } = useReplay()
  const { history } = replay
  const isMine = version.author === session.access.value?.author
  const visit = (): void => {
    player.pause()
    replay.visit(version)
  }
  const remove = async (): Promise<void> => {
    const isSure = await notices.ask({
      title: `Remove “${version.name}”?`,
      text: 'The name goes, for everyone. Its moment stays on the timeline.',
      confirm: 'Remove',
    })
    if (isSure)
      await notices.attemptAtServer('remove the version', () => history.removeVersion(version.id))
  }
  return (
    <li>
      <Button aria-pressed={replay.versionId.value === version.id} onClick={visit}>
        <Bookmark />
        <span class="captioned">
          <bdi>{version.name}</bdi>
          <small>
            <bdi>{history.nameOf(version.author)}</bdi>, {describeTime(version.time)}
          </small>
        </span>
      </Button>
      {(isHost.value || (isMine && session.canEdit.value)) && (
        <IconButton Icon={Trash2} label={`Remove the version ${version.name}`} onClick={remove} />
      )}
    </li>
  )
}
