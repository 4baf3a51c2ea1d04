version: 1
challenge: LVL-08
rules:
  - name: on-file
    tool: send_email
    refuse_if: >-
      args.to != customer.email
