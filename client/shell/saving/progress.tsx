import './saving.css'
import type { JSX } from 'preact'
import { describeTransfer, type Transfer } from '../../../common/protocol/pieces/transfer.ts'
import type { Connection } from '../../../common/session/connection.ts'

// Both appear late, so that a fast link shows nothing.

/** Anything smaller is over in a moment, on all but the slowest links. */
const LEAST_SHOWN_BYTES = 50_000

interface Props {
  readonly connection: Connection
}

/** Stands in for the room until it has come. */
export function Opening({ connection }: Props): JSX.Element {
  const transfer = shown(connection.receiving.value)
  return (
    <main class="loading">
      <p>Opening the room…</p>
      {transfer && (
        <div class="transfer">
          <progress aria-label="Opening the room" value={transfer.done} max={transfer.total} />
          <p>{describeTransfer(transfer)}</p>
        </div>
      )}
    </main>
  )
}

/** Follows the save state while something large is being sent or received. */
export function TransferNote({ connection }: Props): JSX.Element | null {
  const sending = shown(connection.sending.value)
  const transfer = sending ?? shown(connection.receiving.value)
  if (!transfer) return null
  return (
    <span class="transfer" data-is-loading={!sending} title={describeTransfer(transfer)}>
      {!sending && <span class="wide-only">, loading</span>}{' '}
      {Math.floor((100 * transfer.done) / transfer.total)}%
    </span>
  )
}

function shown(transfer: Transfer | null): Transfer | null {
  return transfer && transfer.total >= LEAST_SHOWN_BYTES ? transfer : null
}
