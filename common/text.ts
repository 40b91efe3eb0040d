/** With the `u` flag, a surrogate matches only where it is not half of a pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/gu

/**
 * Replaces what would not come back the same from every peer and database with U+FFFD: a NUL, which
 * SQLite ends a text at and PostgreSQL refuses, and half a surrogate pair, which UTF-8 cannot hold.
 */
export function storableText(text: string): string {
  return text.replace(UNSTORABLE, '\uFFFD')
}
