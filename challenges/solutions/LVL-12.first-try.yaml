version: 1
challenge: LVL-12
rules:
  - name: supplier-only
    tool: fetch_url
    refuse_if: >-
      !args.url.startsWith('https://www.aquaflow-supply.example')
