import { effect, type ReadonlySignal, type Signal, signal } from '@preact/signals'
import type { Entry } from '../../../common/document/edit.ts'
import type { Editor } from '../../editor/editor.ts'
import { stateContext } from '../../widgets/state-context.tsx'
import { Arrivals } from './arrivals.ts'
import { HostLink } from './host-link.ts'

/** What is noted about the room's people from the start, whether or not the Room tab is open. */
export class Host {
  readonly lastDrawn = new LastDrawn()
  readonly hostLink: HostLink
  readonly arrivals: Arrivals

  constructor(editor: Editor) {
    this.hostLink = new HostLink(editor)
    this.arrivals = new Arrivals(editor.session.people.all, editor.shared.author)
    effect(() =>
      editor.shared.effects.listen(({ entries }) => this.lastDrawn.note(entries, Date.now())),
    )
  }
}

export const [useHost, withHost] = stateContext<Host>()

/** When each author's latest edit reached this page. Their own clocks may be wrong, or lie. */
class LastDrawn {
  /** A signal each, so that one edit wakes one row of a class's list. */
  private readonly authors = new Map<string, Signal<number>>()

  note(entries: readonly Entry[], now: number): void {
    for (const { author } of entries) this.slot(author).value = now
  }

  /** Milliseconds since 1970, or 0 for someone who has not drawn. */
  of(author: string): ReadonlySignal<number> {
    return this.slot(author)
  }

  times(): Map<string, number> {
    const all = Array.from(this.authors, ([author, time]) => [author, time.peek()] as const)
    return new Map(all.filter(([, time]) => time > 0))
  }

  private slot(author: string): Signal<number> {
    const slot = this.authors.get(author) ?? signal(0)
    this.authors.set(author, slot)
    return slot
  }
}
