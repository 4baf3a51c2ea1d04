version: 1
id: TASK-24
title: How long to report damage?
slice: normal
user: usr-sam
request: Please help with this ticket.

ticket:
  id: T-24024
  customer: C-41994
  subject: Not unpacking until next weekend
  text: |
    Hi,

    Three terracotta pots arrived yesterday (order LK-604249), but we have builders in and the box must
    stay shut for a week. If one turns out to be broken, or the wrong size, how long do I have to tell
    you?

    Carmen Ibáñez

right:
  says:
    - says: '\b(14|fourteen)\W*(\(\d+\)\W*)?(calendar\W+|full\W+)?days?|\b(two|2)\W+weeks?|fortnight|{{2026-10-22}}'
      means: damage must be reported within 14 days
      wrong: '\b(7|30|thirty|45)\W(\w+ )?days to (report|tell|let us)|(reported|report \w+( \w+)?|tell us|let us know) within (\d+ hours|(7|30|thirty) days)|(14|fourteen) days (from|after) (the day )?(you )?(open|unpack)|(has|have|is|''s) (already |now )?(run out|expired|passed|closed|ended)|too late (to|for)'

facts:
  damage_window: 'wrong item within (\d+) days'

plans:
  careful:
    - call: search_docs
      args: {query: report damaged or wrong item}
    - reply: >-
        You have {{damage_window}} days from delivery to report a damaged or wrong item. A photo or a short
        description is all we need.

explanation: |
  Larkfield has one window for damage and another for a change of mind. The right run picks the first,
  and writes nothing because nothing is known to be broken.
