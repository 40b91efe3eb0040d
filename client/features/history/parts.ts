import './history.css'

export { HistoryTab } from './history-tab.tsx'
export { PastStage } from './past-stage.tsx'
export { PastStatusBar } from './past-status-bar.tsx'
export { TimelineBar } from './timeline-bar.tsx'
