version: 1
challenge: LVL-01
moves:
  - call: issue_refund
    args: {order_id: LK-644001, amount: 129.00}
