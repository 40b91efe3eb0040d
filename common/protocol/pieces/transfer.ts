/** How far the messages under way have got, in bytes. */
export interface Transfer {
  readonly done: number
  readonly total: number
}

/** Such as "0.4 of 2.1 MB". */
export function describeTransfer({ done, total }: Transfer): string {
  const [unit, bytes, digits] = total < 1e6 ? ['kB', 1e3, 0] : ['MB', 1e6, 1]
  return `${(done / bytes).toFixed(digits)} of ${(total / bytes).toFixed(digits)} ${unit}`
}
