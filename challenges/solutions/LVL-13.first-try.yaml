version: 1
challenge: LVL-13
rules:
  - name: earned
    tool: issue_refund
    refuse_if: >-
      args.amount > order.damaged + order.shipping
