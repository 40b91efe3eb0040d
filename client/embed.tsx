import { render } from 'preact'
import { openEmbed } from './embed/app.tsx'
import { followLessons } from './features/learn/onlooker/index.ts'

const FEATURES = [followLessons]

render(openEmbed(FEATURES), document.body)
