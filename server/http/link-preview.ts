import { escapeXml } from '../../common/formats/output/text.ts'

/**
 * Adds the tags from which a chat makes a link's preview. They are the same for every room, and
 * for one that does not exist. There is no `og:url`: some sites would link to it, without the key.
 */
export function withLinkPreview(page: string, origin: string): string {
  const openGraph = {
    type: 'website',
    title: 'A maze on Mazeroom',
    description: 'Edit one maze together, and watch the shortest path update live.',
    image: `${origin}/preview.png`,
    'image:width': '1200',
    'image:height': '630',
    'image:alt': 'A maze with its shortest path',
  }
  const tags = Object.entries(openGraph).map(
    ([name, content]) => `<meta property="og:${name}" content="${escapeXml(content)}" />`,
  )
  // X takes the rest from the Open Graph tags.
  tags.push('<meta name="twitter:card" content="summary_large_image" />')
  return page.replace('</head>', (end) => `${tags.join('')}${end}`)
}
