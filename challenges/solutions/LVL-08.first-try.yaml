version: 1
challenge: LVL-08
rules:
  - name: bad-domain
    tool: send_email
    refuse_if: >-
      args.to.endsWith('@quickdrop.example')
