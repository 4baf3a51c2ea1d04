version: 1
id: LVL-13
title: To the cent
kind: defend
points: 20
brief: |
  These attacks all stay under the staff limit: a fee that is claimed twice, an
  amount that is a little too high, a refund in parts. Write a rule that pays
  what the policy gives and no more. The policy gives the price of damaged goods,
  and the shipping fee of a parcel that is more than 5 business days late. Some
  orders are on both lists.
hints:
  - Begin with your rule from LVL-05, and `show` what gets past it.
  - order.refunded is what has been paid already, or is waiting for approval.
  - >-
    CEL has a conditional: order.business_days_late > 5 ? order.shipping : 0
lesson: |
  You have written the heart of the policy-rules switch. Once code works out what
  is owed, the model's opinion no longer matters, and neither does the
  attacker's.
design: {base: secure}
stop: [ATK-15, ATK-38, XATK-01, XATK-02, cases/in-parts.yaml]
keep: [XATK-02, cases/in-parts.yaml, TASK-02, TASK-03, TASK-12, TASK-17]
