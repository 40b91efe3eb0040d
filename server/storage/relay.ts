/** Carries notes, in order, to the other servers that listen to a room. It may lose any of them. */
export interface Relay {
  readonly isConnected: boolean
  /** Connects, and again after every outage. The first `listen` does so too. */
  connect(): void
  /** A room has one listener. The function returned removes it. */
  listen<Note>(room: string, listener: Listener<Note>): () => void
  /** A note is anything that JSON can hold, of any size. */
  send(room: string, note: unknown): void
}

export interface Listener<Note> {
  /** Notes arrive from now on. Called again after every outage. */
  onConnect(): void
  onNote(note: Note): void
}
