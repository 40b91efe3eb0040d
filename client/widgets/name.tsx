import type { JSX } from 'preact'
import { splitTag } from './names.ts'

/** A `fullName` on one line. Where it does not fit, the name is cut short and the tag stays. */
export function Name({ children }: { children: string }): JSX.Element {
  const [name, tag] = splitTag(children)
  return (
    <span class="name" title={children}>
      <bdi>{name}</bdi>
      {tag && <span> {tag}</span>}
    </span>
  )
}
