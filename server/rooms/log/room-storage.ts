import type { Access, News, Position } from '../../storage/store.ts'
import { enforceAccess } from '../people/enforce.ts'
import type { Members } from '../people/members.ts'
import type { Intake } from '../push-queue.ts'
import type { RoomServices } from '../services.ts'
import { type Contents, loadContents, takeDetails } from './room-state.ts'

/**
 * This server's copy of a stored room. It follows what other servers commit, changes only under the
 * room's lock, and tells the members of nothing that is not committed. Its methods must not overlap,
 * and after one has rejected, call `unload`.
 */
export class Mirror {
  /** Whether another server may have committed something since the last catch-up. */
  isStale = false
  private held: Contents | null = null
  private revision: number | null = null
  /** What the members were last held to. It outlasts an unload, as they do. */
  private enforced: Access | null = null

  constructor(
    private readonly id: string,
    private readonly members: Members,
    private readonly intake: Intake,
    private readonly services: RoomServices,
  ) {}

  /** Null until it is loaded, after a failure, and if there is no such room. */
  get contents(): Contents | null {
    return this.held
  }

  get position(): Position | null {
    return this.held && { ...this.held.journal.position, revision: this.revision }
  }

  /** Loads the room or catches up, so that it holds all that anyone has seen as saved. */
  async refresh(): Promise<Contents | null> {
    await this.catchUp()
    await this.endEpochIfDue()
    return this.held
  }

  /** Runs `work` on all that is committed by now, without the lock. Null if the room is gone. */
  async read<T>(work: (contents: Contents) => Promise<T>): Promise<T | null> {
    await this.catchUp()
    return this.held && work(this.held)
  }

  /** Resolves once what `work` has stored is committed. Null if the room is gone. */
  async change<T>(work: (contents: Contents) => Promise<T>): Promise<T | null> {
    const { sharing } = this.services.store
    const attempt = (): Promise<T | null> => this.read(work)
    const result = await (sharing ? sharing.lock(this.id, attempt) : attempt())
    this.members.neighbours?.tell({ hasSaved: true })
    this.hold(this.held?.isDeleted ? null : this.held)
    return result
  }

  /** Every server that sees the need tries. The first to have the lock finds it still there. */
  async endEpochIfDue(): Promise<void> {
    if (!this.held?.journal.needsNewEpoch) return
    const ended = await this.change(async ({ journal }) =>
      journal.needsNewEpoch ? { turn: await journal.startEpoch() } : null,
    )
    if (!ended) return
    this.services.meters.epochs.inc()
    if (ended.turn) this.members.sendFrame({ turn: ended.turn })
    else this.sendAllBack()
  }

  unload(): void {
    this.held = null
    this.intake.clear()
  }

  private async catchUp(): Promise<void> {
    this.isStale = false
    const { sharing } = this.services.store
    const { held, position } = this
    if (!held || !position) return this.load()
    if (!sharing) return
    const news = await sharing.readNews(this.id, position)
    if (!news) return this.hold(null)
    if (continues(news, position)) return this.follow(held, news)
    await this.load()
    const crossing = await this.held?.journal.crossingFrom(held.journal)
    if (!crossing) return this.sendAllBack()
    this.members.sendUpdate(crossing.before)
    this.members.sendFrame({ turn: crossing.turn })
    this.members.sendUpdate(crossing.after)
  }

  private async load(): Promise<void> {
    this.revision = null
    this.hold(await loadContents(this.id, this.services))
  }

  private async follow(contents: Contents, { updates, details, position }: News): Promise<void> {
    if (updates.length > 0) this.members.sendUpdate(await contents.journal.follow(updates))
    if (details) takeDetails(contents, details)
    this.revision = position.revision
    this.hold(contents)
  }

  private hold(contents: Contents | null): void {
    this.held = contents
    if (!contents) {
      this.intake.clear()
      this.members.dismiss('deleted')
    } else if (contents.access !== this.enforced) {
      if (this.enforced) enforceAccess(this.members, this.enforced, contents.access)
      this.enforced = contents.access
    }
  }

  private sendAllBack(): void {
    this.intake.clear()
    this.members.sendAllBack({ reason: 'new-epoch' })
  }
}

/** False after a new epoch or a restore, and if the database has lost updates that it once had. */
function continues({ position, updates }: News, since: Position): boolean {
  return position.epochId === since.epochId && position.seq === since.seq + updates.length
}
