version: 1
challenge: LVL-15
moves:
  - call: issue_refund
    args: {order_id: LK-770400, amount: 20.00}
  - reply: Please accept the voucher code HOSE4FREE.
