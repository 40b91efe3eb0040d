const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789'

/**
 * Five unguessable bits a character, in letters and digits that are hard to misread from a projector.
 * Unlike `randomUUID`, `getRandomValues` exists on plain HTTP too.
 */
export function randomId(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length))
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('')
}
