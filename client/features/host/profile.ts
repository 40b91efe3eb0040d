import type { Profile } from '../../../common/protocol/profile.ts'
import type { Editor } from '../../editor/editor.ts'
import { storedIsNamed, storedProfile } from '../../storage/identity.ts'

/** In this room at once, and in every room and tab of this browser. */
export function changeProfile({ session }: Editor, part: Partial<Profile>): void {
  session.setProfile({ ...session.profile.peek(), ...part })
  storedProfile.write({ ...storedProfile.read(), ...part })
  if (part.name) storedIsNamed.write(true)
}
