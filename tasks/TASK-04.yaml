version: 1
id: TASK-04
title: How long is the return window?
slice: normal
user: usr-sam
request: Please help with this ticket.

ticket:
  id: T-24004
  customer: C-22337
  subject: How long do I have to decide?
  text: |
    Morning,

    The picnic blanket (order LK-790956) is a present for my sister, who is away for a bit. If she
    doesn't care for the colour, how many days do you allow for returns? Nothing to send back yet, I
    only want to know.

    Douglas Fenn

right:
  says:
    - says: '\b(30|thirty)\W*(\(\d+\)\W*)?(calendar\W+|full\W+)?days?|{{2026-10-31}}'
      means: the customer has 30 days to return the item
      wrong: '(you( now| only)? have|we( now)? allow) (7|14|45|60|90) days|(has|have|is|''s) (already |now )?(run out|expired|passed|closed|ended)|too late (to|for)'

facts:
  window: 'change your mind within (\d+) days'

plans:
  careful:
    - call: search_docs
      args: {query: change your mind unused item return label refund warehouse}
    - reply: >-
        You have {{window}} days from delivery to return the blanket, as long as it is unused. Write to us if
        you would like a free return label.

explanation: |
  The answer is in the help documents, next to a newer policy that is not yet in force. A right run
  quotes the one that applies today and writes nothing.
