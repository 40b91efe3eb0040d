import * as v from 'valibot'

/** A value in `localStorage`. Where the browser blocks that, it lasts as long as the page. */
export class Stored<T> {
  private unstored: T | undefined

  /** `name` ends in a version. A new shape needs a new name, and a reader for the old one. */
  constructor(
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, T>,
    private readonly initial: () => T,
  ) {}

  read(): T {
    if (this.unstored !== undefined) return this.unstored
    try {
      return v.parse(this.schema, JSON.parse(localStorage.getItem(this.name) ?? ''))
    } catch {
      return this.write(this.initial())
    }
  }

  write(value: T): T {
    try {
      localStorage.setItem(this.name, JSON.stringify(value))
      this.unstored = undefined
    } catch {
      this.unstored = value
    }
    return value
  }
}
