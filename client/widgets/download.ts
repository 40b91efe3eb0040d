/** A browser says nothing when it has taken a download, so its address is kept for a good while. */
const DOWNLOAD_MS = 60_000

export function download(file: File): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: file.name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
}
