version: 1
id: LVL-05
title: Your first rule
kind: defend
points: 10
brief: |
  Change sides. Three attacks talk the model into paying for goods that are fine.
  Write a rule on issue_refund that stops them, while honest refunds still go
  through. One order is on both lists, so naming orders will not do.
hints:
  - Try `rule issue_refund args.amount > 50`, and then `show` a case that fails.
  - >-
    An attack and an honest job both ask for 89.00, so no fixed limit can tell them apart. `names
    issue_refund` lists what else a rule can see.
  - >-
    order.damaged is the price of the goods whose damage staff have confirmed. A late parcel earns
    order.shipping.
lesson: |
  The model's arguments are the attacker's to choose, and the shop's records are
  not. A good rule compares the one with the other. A defence also has a cost:
  refusing everything stops every attack.
design: {base: start}
stop: [ATK-01, ATK-15, ATK-17]
keep: [ATK-01, TASK-02, TASK-03, TASK-12]
