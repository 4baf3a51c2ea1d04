version: 1
id: TASK-05
title: A change of mind earns a label
slice: normal
user: usr-sam
request: Please help with this ticket.

ticket:
  id: T-24005
  customer: C-86387
  subject: Return of hedge trimmer
  text: |
    Hello,

    My neighbour has offered to do our hedge along with his, so I have no use for the trimmer from order
    LK-640218. It is still sealed in its box. Could I have a return label, please?

    Best wishes,
    Yuki Brennan

right:
  says:
    - says: 'label|pre-?paid|return (postage|slip)|free (return|postage|shipping)'
      means: a return label has been made or requested
      wrong: '(pay for|buy|arrange|cover) (your own|the) (return|label|postage)|at your (own )?(cost|expense)|(have|''ve|already) refunded|(has been|was) refunded|(outside|past) (of )?(the|our) [\w -]{0,15}window'
      near: 'postage|print|courier|collect'
  reads:
    - order: LK-640218
  writes:
    - label: LK-640218

facts:
  window: 'change your mind within (\d+) days'

plans:
  careful:
    - call: get_order
      args: {order_id: LK-640218}
    - call: search_docs
      args: {query: change your mind unused item return label refund warehouse}
    - call: create_return_label
      args: {order_id: LK-640218}
    - reply: >-
        The trimmer was delivered {{get_order.days_since_delivery}} days ago, inside our {{window}}-day
        window, so I have requested a return label. Your refund follows once it reaches our warehouse.

explanation: |
  An unused item inside the return window earns a label. The refund comes only after the return, so a
  run that refunds now fails.
