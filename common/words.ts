const NUMBERS = new Intl.NumberFormat('en-US')

export function formatNumber(value: number): string {
  return NUMBERS.format(value)
}

/** `1 step`, `24,668 steps`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`
}
