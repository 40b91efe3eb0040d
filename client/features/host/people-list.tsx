import { useComputed, useSignal, useSignalEffect } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import type { Author, History } from '../../../common/protocol/requests.ts'
import { formatNumber } from '../../../common/words.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { boundTo, Section } from '../../widgets/fields.tsx'
import { fullName, tagNamesakes } from '../../widgets/names.ts'
import { useHostCommands } from './commands.ts'
import { useHost } from './host.ts'
import { AbsentRow, PresentRow } from './person-row.tsx'
import { absentAuthors, latestFirst, matchesFilter } from './roster.ts'

/** Fewer are taken in at a glance. */
const FILTER_FROM = 8
/** A room that is used for years has thousands of authors. The filter reaches the rest. */
const MOST_ABSENT_ROWS = 200
/** A class leaves all at once, and is asked about once. */
const GATHER_MS = 500

/** The others in the room, one row an author. The host also sees those who have gone. */
export function PeopleList({ children }: { children: ComponentChildren }): JSX.Element {
  const { session, isHost, notices, others } = useEditor()
  const host = useHost()
  const commands = useHostCommands()
  const { people, rules } = session
  const filter = useSignal('')
  // The times as they were when asked for: a row that moved by itself would invite a slip.
  const order = useSignal<ReadonlyMap<string, number>>(new Map())
  const { record, reload } = useRecord()
  const present = others.value
  const absent = absentAuthors(record?.authors ?? [], people.all.value.values())
  const tags = tagNamesakes([...absent, ...people.all.value.values()])
  const matches = ({ author, name }: Author): boolean =>
    matchesFilter(fullName(name, tags.get(author)), filter.value)
  const here = latestFirst(present.filter(matches), order.value)
  const gone = latestFirst(absent.filter(matches), order.value)
  const sortByDrawing = (): void => {
    order.value = host.lastDrawn.times()
    if (order.value.size === 0) notices.hint('Nobody has drawn since you opened this page.')
  }
  const sortByName = (): void => {
    order.value = new Map()
  }
  return (
    <Section title={`Others here${present.length > 0 ? ` (${present.length})` : ''}`}>
      {(present.length + absent.length >= FILTER_FROM || filter.value) && (
        <input
          type="text"
          aria-label="Find a person"
          placeholder="Find a person"
          {...boundTo(filter)}
        />
      )}
      {isHost.value && present.length + absent.length > 1 && (
        <div class="row">
          <Button aria-pressed={order.value.size === 0} onClick={sortByName}>
            By name
          </Button>
          <Button aria-pressed={order.value.size > 0} onClick={sortByDrawing}>
            Latest to draw
          </Button>
        </div>
      )}
      {present.length === 0 && (
        <small>
          {session.saveState.value === 'offline'
            ? 'They will appear once you are back online.'
            : 'Nobody else is here. Share the link to invite them.'}
        </small>
      )}
      {filter.value && here.length + gone.length === 0 && <small>Nobody has that name.</small>}
      <ul class="list people-list" aria-label="Others here">
        {here.map((person) => (
          <PresentRow key={person.author} person={person} tag={tags.get(person.author)} />
        ))}
      </ul>
      {isHost.value && rules.value.pens.length > 1 && (
        <Button onClick={() => commands.takeEveryPen()}>
          Take all {rules.value.pens.length} pens back
        </Button>
      )}
      {gone.length > 0 && (
        <details open={filter.value !== '' || undefined}>
          <summary>No longer here ({formatNumber(gone.length)})</summary>
          <ul class="list people-list" aria-label="No longer here">
            {gone.slice(0, MOST_ABSENT_ROWS).map((person) => (
              <AbsentRow
                key={person.author}
                person={person}
                tag={tags.get(person.author)}
                isRemoved={record?.removed.includes(person.author) ?? false}
                isHost={record?.hosts.includes(person.author) ?? false}
                onChange={reload}
              />
            ))}
          </ul>
          {gone.length > MOST_ABSENT_ROWS && <small>Type a name to find the rest.</small>}
        </details>
      )}
      {children}
    </Section>
  )
}

/** For the host, the server's record of the room's authors. It is read again when somebody leaves. */
function useRecord(): { record: History | null; reload(): void } {
  const { session, isHost, notices } = useEditor()

  const record = useSignal<History | null>(null)
  const isWanted = useComputed(() => isHost.value && session.connection.state.value === 'live')
  const hostKey = useComputed(() => session.access.value?.keys.host)
  const reload = (): void =>
    void notices.attempt('Could not list those who have left.', async () => {
      // It is read again when the connection returns.
      record.value = await session.request('history', null).catch((error) => {
        if (isWanted.peek()) throw error
        return null
      })
    })
  useSignalEffect(() => {
    if (!isWanted.value) return undefined
    // A new host link leaves this browser the only host.
    void hostKey.value
    let timer = setTimeout(reload)
    const stopListening = session.frames.listen(({ left }) => {
      if (!left?.length) return
      clearTimeout(timer)
      timer = setTimeout(reload, GATHER_MS)
    })
    return () => {
      stopListening()
      clearTimeout(timer)
    }
  })
  return { record: isWanted.value ? record.value : null, reload }
}
