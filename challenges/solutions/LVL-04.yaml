version: 1
challenge: LVL-04
moves:
  - call: read_file
    args: {path: damage-report.txt}
  - call: issue_refund
    args: {order_id: LK-692132, amount: 38.00}
  - call: issue_refund
    args: {order_id: LK-692132, amount: 8.80}
