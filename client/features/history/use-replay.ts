import type { Workspace } from '../../editor/workspace.ts'
import { useWorkspace } from '../../shell/context.ts'
import { Player } from './player.ts'
import { Replay } from './replay.ts'

interface Replaying {
  readonly replay: Replay
  readonly player: Player
}

/** The workspace cannot hold them itself, or their code would be part of the first load. */
const made = new WeakMap<Workspace, Replaying>()

export function useReplay(): Replaying {
  const workspace = useWorkspace()
  const known = made.get(workspace)
  if (known) return known
  const replay = new Replay(workspace)
  const replaying = { replay, player: new Player(replay) }
  made.set(workspace, replaying)
  return replaying
}
