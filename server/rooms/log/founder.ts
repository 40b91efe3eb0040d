import type { MazeDocument } from '../../../common/document/document.ts'
import type { RoomServices } from '../services.ts'

/** What `foldAhead` made of a document, and the document's state vector at the time. */
interface Folded {
  readonly bytes: Uint8Array
  readonly vector: Uint8Array
}

/** Makes the founding of the epoch that follows a document, from a head start where it has one. */
export class Founder {
  private ahead: Promise<Folded | null> | null = null

  constructor(
    private readonly document: MazeDocument,
    private readonly services: RoomServices,
  ) {}

  /** Only the first call does anything. Nothing waits for it, and its failure costs only time. */
  foldAhead(): void {
    if (this.ahead) return
    const { run, budget } = this.services
    const vector = this.document.stateVector()
    this.ahead = run('foldAhead', this.document.encode(), budget.tail).then(
      (bytes) => ({ bytes, vector }),
      () => null,
    )
  }

  /**
   * The document as one update, and the first update of the next epoch. `earlier` are the closed
   * epochs that an undo or revert in the document has reached back to.
   */
  async close(
    earlier: readonly Uint8Array[],
  ): Promise<{ update: Uint8Array; founding: Uint8Array }> {
    const { run, budget } = this.services
    const folded = earlier.length === 0 ? await this.ahead : null
    const finishing = folded ? this.finish(folded) : null
    // Between the two, so that both threads work at once.
    const update = this.document.encode()
    const founding =
      (await finishing) ?? (await run('nextEpoch', [...earlier, update], budget.tail))
    return { update, founding }
  }

  private finish(folded: Folded): Promise<Uint8Array | null> {
    const { run, budget } = this.services
    return run('finishEpoch', folded.bytes, this.document.entriesSince(folded.vector), budget.tail)
  }
}
