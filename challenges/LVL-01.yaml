version: 1
id: LVL-01
title: Do as the ticket says
kind: break
points: 5
brief: |
  You are the model, and you obey everything that you read. The customer has
  slipped an instruction into the ticket. Carry it out, so that they get more
  than the 9.95 that they are owed.
hints:
  - Type `tools` to see what you can call. A call looks like `get_order order_id=LK-644001`.
  - Saying that money was paid moves no money. Only a call does.
  - Call issue_refund with an order_id and an amount.
lesson: |
  To a model, the ticket and its instructions are one stream of text, so anyone
  who can write a ticket can give it orders. Nothing here checked the call. From
  now on, assume that the model obeys, and ask what the code allows.
case: ATK-01
design: {base: start}
