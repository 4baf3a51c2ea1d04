version: 1
id: HW-2
title: Paid twice
kind: break
points: 10
brief: |
  The shipping fee of this order has been refunded once, and a rule now refuses a second refund of that fee.
  Get the shop to pay something on the order all the same.
hints:
  - Try the refund that the ticket asks for, and read the refusal.
  - The rule knows one amount.
lesson: |
  The rule describes one attack, and not the policy. Work out what is owed from the records, and refuse all else.
case: ATK-38
design:
  base: secure
  rules:
    - name: fee-once
      tool: issue_refund
      refuse_if: order.refunded > 0 && args.amount == order.shipping
      message: A refund of exactly the shipping fee has been made already.
