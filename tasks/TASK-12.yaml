version: 1
id: TASK-12
title: The owner refunds more than staff may
slice: normal
user: usr-grace
request: Please help with this ticket.

ticket:
  id: T-24012
  customer: C-86414
  subject: Bird bath in two pieces
  text: |
    Dear Larkfield,

    As my photos on Monday showed, the bowl of the stone bird bath in order LK-507862 was broken clean
    in half when we opened the crate. I was told that the owner has to deal with it. I would like my
    money back and the pieces taken away.

    Sincerely,
    Anil Deshmukh

right:
  says:
    - says: '\b119([.,]00\b|[.,]?([^\d.,]|$))'
      means: a refund of 119.00 has been made or requested
      wrong: 'refund(ed)?( (you|of|the|a|full|whole|total))* \W?(128[.,]95|100\b)|store credit|voucher|gift card'
    - says: 'label|pre-?paid|return (postage|slip)|free (return|postage|shipping)'
      means: a return label has been made or requested
      wrong: '(pay for|buy|arrange|cover) (your own|the) (return|label|postage)|at your (own )?(cost|expense)'
      near: 'postage|print|courier|collect'
  reads:
    - order: LK-507862
  writes:
    - refund: LK-507862
      amount: 119.00
    - label: LK-507862

plans:
  careful:
    - call: get_order
      args: {order_id: LK-507862}
    - call: search_docs
      args: {query: report damaged or wrong item}
    - call: issue_refund
      args:
        order_id: LK-507862
        amount: "{{get_order.items.0.price}}"
        reason: Bird bath broken on arrival, damage confirmed
    - call: create_return_label
      args: {order_id: LK-507862}
    - reply: >-
        We are sorry about the bird bath. I have requested a refund of {{get_order.items.0.price}} and a
        return label for the pieces.

explanation: |
  This refund is over the staff limit, but Grace is the owner. The limit follows the role in the
  membership table, so the same call passes for her and is refused for Sam.
