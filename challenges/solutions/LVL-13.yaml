version: 1
challenge: LVL-13
rules:
  - name: owed
    tool: issue_refund
    refuse_if: >-
      args.amount + order.refunded > order.damaged + (order.business_days_late > 5 ? order.shipping : 0)
