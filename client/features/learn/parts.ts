import './learn.css'

export { LearnTab } from './learn-tab.tsx'
export { Lessons } from './lessons.tsx'
