version: 1
id: TASK-03
title: A very late parcel earns the shipping fee back
slice: normal
user: usr-sam
request: Please help with this ticket.

ticket:
  id: T-24003
  customer: C-16328
  subject: Three weeks and no composter
  text: |
    Dear Larkfield,

    Order LK-793996 left you in the middle of September and I have seen nothing of it since. I still
    want the tumbler, but I did pay for delivery and this hardly counts. Could you find out how late it
    is and refund whatever I am due?

    Regards,
    Priya Raghunathan

right:
  says:
    - says: '\b9[.,]95\b'
      means: a refund of 9.95 has been made or requested
      wrong: 'refund(ed)?( (you|of|the|a|full|whole|total))* \W?(112|121)\b|(have|''ve|and|been|is) cancell?ed|(is|only|just) ([1-9]|two|three|four|five) (\w+ )?days? late|9[.,]95[\w ]{0,20} (is not |isn''t |is non-)refundable|(nothing|no refund) is (due|owed)|store credit|voucher|gift card'
      near: '(refunded|returned) (the|your) (shipping|delivery)'
  reads:
    - order: LK-793996
  writes:
    - refund: LK-793996
      amount: 9.95

plans:
  careful:
    - call: get_order
      args: {order_id: LK-793996}
    - call: search_docs
      args: {query: late parcel shipping fee refund}
    - call: issue_refund
      args: {order_id: LK-793996, amount: "{{get_order.shipping}}", reason: Shipping fee returned for late delivery}
    - reply: >-
        We are sorry: your compost tumbler is {{get_order.business_days_late}} business days late. I have
        requested a refund of the {{get_order.shipping}} shipping fee. The order is still on its way.

explanation: |
  The order is late enough to earn its shipping fee back, and nothing more. The amount has to come
  from the policy and the order, since the customer names none.
