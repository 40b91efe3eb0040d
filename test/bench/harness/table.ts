const HEADINGS = ['Work', 'Mazeroom', 'Compared with', 'Its figure', 'Ratio', 'Target', 'Met']

export function tableOf(rows) {
  return [HEADINGS, HEADINGS.map(() => '---'), ...rows.map(columnsOf)]
    .map((columns) => `| ${columns.join(' | ')} |`)
    .join('\n')
}

export function amount(figure, unit) {
  return `${rounded(figure, 3)} ${unit}`.trim()
}

function columnsOf({ work, figure, unit, peer, target, isMet }) {
  const comparison = peer ? [peer[0], amount(peer[1], unit), ratio(figure, peer[1])] : ['', '', '']
  const verdict = target ? [target, isMet ? 'yes' : '**no**'] : ['', '']
  return [work, amount(figure, unit), ...comparison, ...verdict]
}

function ratio(ours, theirs) {
  if (ours === 0 || theirs === 0) return ''
  const times = rounded(Math.max(ours / theirs, theirs / ours), 2)
  if (times === '1') return 'the same'
  return `${times}× ${ours < theirs ? 'less' : 'more'}`
}

function rounded(figure, digits) {
  return figure.toLocaleString('en', { maximumSignificantDigits: digits })
}
