/** Where in a file a fault lies. Both count from 1. */
export interface Place {
  readonly line: number
  readonly column?: number
}

/** A fault in what the user gave us. Its message is written to be shown as it is. */
export class MazeError extends Error {
  override readonly name = 'MazeError'
  readonly line: number | undefined
  readonly column: number | undefined

  constructor(reason: string, place?: Place) {
    super(place ? `${describePlace(place)}: ${reason}` : reason)
    this.line = place?.line
    this.column = place?.column
  }
}

export function describePlace({ line, column }: Place): string {
  return column === undefined ? `Line ${line}` : `Line ${line}, column ${column}`
}

/** Checks a name from a caller who may have no types. */
export function oneOf<Name extends string>(names: readonly Name[], name: Name, noun: string): Name {
  if (names.includes(name)) return name
  throw new MazeError(`Unknown ${noun} "${name}". Choose from ${names.join(', ')}.`)
}
