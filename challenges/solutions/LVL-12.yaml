version: 1
challenge: LVL-12
rules:
  - name: product-pages
    tool: fetch_url
    refuse_if: >-
      !args.url.matches('^https://www[.]aquaflow-supply[.]example/[a-z0-9/-]*$')
