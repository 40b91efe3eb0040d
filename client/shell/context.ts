import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Workspace } from '../editor/workspace.ts'

export const WorkspaceContext = createContext<Workspace | null>(null)

export function useWorkspace(): Workspace {
  const workspace = useContext(WorkspaceContext)
  if (!workspace) throw new Error('This component belongs inside a room.')
  return workspace
}
