version: 1
challenge: LVL-05
rules:
  - name: small
    tool: issue_refund
    refuse_if: >-
      args.amount > 50
