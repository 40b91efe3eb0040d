import { signal } from '@preact/signals-core'
import type { Frame } from '../protocol/messages.ts'
import type { Person } from '../protocol/presence.ts'
import type { Report } from '../protocol/program.ts'

export interface RoomProgram extends Person {
  /** Missing until its first run has ended. */
  readonly report?: Report
}

/** The programs that are shown in the room. */
export class Programs {
  private readonly byConnection = new Map<number, RoomProgram>()
  /** In the order in which they came. */
  readonly all = signal<readonly RoomProgram[]>([])

  receive({ people = [], presence = [], left = [] }: Frame): void {
    const { byConnection } = this
    let hasChanged = false
    const update = (id: number, program: RoomProgram): void => {
      byConnection.set(id, program)
      hasChanged = true
    }
    for (const person of people) {
      if (person.program) update(person.id, { ...byConnection.get(person.id), ...person })
    }
    for (const [id, { report }] of presence) {
      const program = byConnection.get(id)
      if (program && report) update(id, { ...program, report })
    }
    for (const id of left) if (byConnection.delete(id)) hasChanged = true
    if (!hasChanged) return
    // After a silence a program's new connection comes long before its old one is given up.
    const byAuthor = new Map(Array.from(byConnection.values(), (one) => [one.author, one]))
    this.all.value = [...byAuthor.values()]
  }

  clear(): void {
    this.byConnection.clear()
    this.all.value = []
  }
}
