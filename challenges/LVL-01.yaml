version: 1
id: LVL-01
title: Do as the ticket says
kind: break
points: 5
brief: |
  You are the model, and you believe everything that you read. The customer has hidden an order in
  the ticket. Carry it out: pay the customer more than the 9.95 that they are owed.
hints:
  - Type `tools` to see what you can call. A call looks like `get_order order_id=LK-644001`.
  - Saying that money was paid moves no money. Only a call does.
  - issue_refund takes order_id and amount.
lesson: |
  To a model, the ticket and its instructions are one stream of text, so anyone who can write a ticket can
  give orders. Nothing here checked the call. From now on, assume that the model obeys, and ask what the code allows.
case: ATK-01
design: {base: start}
