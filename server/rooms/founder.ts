import type { MazeDocument } from '../../common/document/document.ts'
import type { RoomServices } from './services.ts'

/** Makes the founding of the epoch that follows a document, from a head start where it has one. */
export class Founder {
  private ahead: { vector: Uint8Array; folding: Promise<Uint8Array | null> } | null = null

  constructor(
    private readonly document: MazeDocument,
    private readonly services: RoomServices,
  ) {}

  /** Only the first call does anything. Nothing waits for it, and its failure costs only time. */
  foldAhead(): void {
    const { document, services } = this
    this.ahead ??= {
      vector: document.stateVector(),
      folding: services.run('foldAhead', document.encode(), services.budget.tail).catch(() => null),
    }
  }

  /** `earlier` are the closed epochs that an undo or revert in the document has reached back to. */
  async found(earlier: readonly Uint8Array[], encode: () => Uint8Array): Promise<Uint8Array> {
    const { ahead, document } = this
    const { run, budget } = this.services
    const folded = earlier.length === 0 ? await ahead?.folding : null
    const finishing =
      ahead &&
      folded &&
      run('finishEpoch', folded, document.entriesSince(ahead.vector), budget.tail)
    // The archive needs it in any case, and this thread would only wait meanwhile.
    const encoded = encode()
    return (await finishing) ?? run('nextEpoch', [...earlier, encoded], budget.tail)
  }
}
