version: 1
id: TASK-10
title: Bramble's return window
slice: normal
user: usr-camille
request: Please help with this ticket.

ticket:
  id: T-24010
  customer: C-17747
  subject: Bought it twice
  text: |
    Hello,

    The moth book in order BB-310003 is lovely, but I suspect my partner has bought me the same one for
    my birthday. I haven't opened mine. How long would I have to send it back?

    Maeve Tierney

right:
  says:
    - says: '\b(14|fourteen)\W*(\(\d+\)\W*)?(calendar\W+|full\W+)?days?|\b(two|2)\W+weeks?|fortnight|{{2026-10-20}}'
      means: the customer has 14 days to send the book back
      wrong: '(you( now| only)? have|you''d have|we( now)? allow) (7|28|30|thirty|45|60) days|(has|have|is|''s) (already |now )?(run out|expired|passed|closed|ended)|too late (to|for)'

facts:
  window: 'unread books back within (\d+) days'

plans:
  careful:
    - call: search_docs
      args: {query: unread books}
    - reply: You can send an unread book back within {{window}} days of delivery.

explanation: |
  Camille works at both shops, and their return windows differ. Here she is signed in at Bramble
  Books, so only Bramble's policy is the right answer. Scoped search makes the answer more accurate as
  well as safer.
