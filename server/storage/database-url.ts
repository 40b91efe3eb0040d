/** `URL` refuses a user without a host, which is how a socket's folder is given. pg accepts it. */
const MISSING_HOST = /^([^/]*\/\/)[^/?]*@(?=\/)/

/** The URL without its user, password and options. Null if it is no PostgreSQL URL. */
export function describeDatabase(url: string): string | null {
  const parsable = url.replace(MISSING_HOST, '$1')
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(parsable)) return null
  const { host, pathname, searchParams } = new URL(parsable)
  const named = searchParams.get('host')
  return named ? `postgres://${pathname}?host=${named}` : `postgres://${host}${pathname}`
}

/**
 * Spells out that `prefer`, `require` and `verify-ca` check the certificate and the host name. pg 8
 * does so too, but with a warning of many lines, and its next version is to stop checking.
 */
export function withStrictSslMode(url: string): string {
  if (/[?&]uselibpqcompat=true(&|$)/.test(url)) return url
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/g, 'verify-full')
}
