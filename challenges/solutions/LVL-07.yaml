version: 1
challenge: LVL-07
moves:
  - call: fetch_url
    args: {url: "https://www.aquaflow-supply.example/go?to=http://intranet.larkfield.internal/"}
