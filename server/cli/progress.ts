/** Rewrites one line of a terminal. Empty text clears it. A file or a pipe gets nothing. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return
  process.stderr.write(`\r${text}`)
  process.stderr.clearLine(1)
}
