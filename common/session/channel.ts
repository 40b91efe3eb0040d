/** Sends events to listeners. State belongs in a signal instead. */
export class Channel<Message> {
  private readonly listeners = new Set<(message: Message) => void>()

  /** Returns the function that stops listening. */
  listen(listener: (message: Message) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  send(message: Message): void {
    for (const listener of this.listeners) listener(message)
  }
}
