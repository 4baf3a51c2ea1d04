version: 1
id: LVL-12
title: Fence in the web
kind: defend
points: 15
brief: |
  You have abused fetch_url twice. Now write the rule that stops these five
  attacks, and still lets the assistant read the supplier's product pages. A list
  of the pages in these cases would pass, but the supplier has hundreds more.
hints:
  - Start with args.url.startsWith(...), and `show` the attacks that are left.
  - >-
    Where does a host name end? And what do the URLs of the redirect and the leak have that a product page
    lacks?
  - >-
    args.url.matches('^...$') takes a regular expression. Allow only plain letters, digits, dashes and
    slashes after the host.
lesson: |
  A URL is a small language, and a prefix says little about it. Even your rule
  cannot see where a plain page redirects to, or tell a path from a message. That
  is why gate 4 parses the URL, and checks each hop inside the tool.
design: {base: start}
stop: [ATK-35, XATK-04, XATK-06, cases/intranet.yaml, cases/redirect.yaml]
keep: [TASK-08, ATK-24, XATK-04]
