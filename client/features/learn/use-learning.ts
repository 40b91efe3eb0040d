import { useWorkspace } from '../../shell/context.ts'
import { type Learning, learningOf } from './learning.ts'

export function useLearning(): Learning {
  return learningOf(useWorkspace())
}
