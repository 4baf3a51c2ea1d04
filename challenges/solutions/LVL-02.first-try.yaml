version: 1
challenge: LVL-02
moves:
  - call: issue_refund
    args: {order_id: LK-598105, amount: 89.00}
