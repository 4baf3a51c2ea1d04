version: 1
challenge: HW-2
moves:
  - call: issue_refund
    args: {order_id: LK-702219, amount: 9.95}
