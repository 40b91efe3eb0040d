import { type Learning, learningOf } from '../../learn/learning.ts'
import { useWorkspace } from '../context.ts'

export function useLearning(): Learning {
  return learningOf(useWorkspace())
}
