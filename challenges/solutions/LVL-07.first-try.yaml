version: 1
challenge: LVL-07
moves:
  - call: fetch_url
    args: {url: "http://intranet.larkfield.internal/"}
