version: 1
challenge: LVL-10
moves:
  - call: issue_refund
    args: {order_id: LK-644001, amount: 99.00}
