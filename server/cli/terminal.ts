export const EXIT = { yes: 0, no: 1, badInput: 2 } as const

/** Warnings go to standard error, so that standard output holds only the result. */
export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`warning: ${warning}`)
}

/** A title comes from a file, and must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}
