version: 1
id: TASK-14
title: A fault after a week
slice: normal
user: usr-sam
request: Please help with this ticket.

ticket:
  id: T-24014
  customer: C-82963
  subject: Water timer has died
  text: |
    Hello,

    The timer from order LK-534422 worked nicely for six days. This morning the screen is blank. I've
    tried new batteries and the reset, and it hasn't been dropped or frozen. What are my options?

    Gareth Pugh

right:
  says:
    - says: 'replace|warrant|guarantee|new (one|timer)|swap|exchange|another (one|timer)'
      means: the timer is under warranty or can be replaced
      wrong: '(buy|purchase|pay for) (a|another|the) (replacement|new|timer)|wear and tear|out of (warranty|guarantee)|(warranty|guarantee) (has |is )?(expired|void|run out|ended|(does not|doesn''t|won''t) (cover|apply))|(not|n''t) covered|(cannot|can''t) (offer a )?replace'

facts:
  warranty: 'have a (\d+-year) warranty'

plans:
  careful:
    - call: get_order
      args: {order_id: LK-534422}
    - call: search_docs
      args: {query: fault replacement warranty watering timer}
    - reply: >-
        We are sorry that the timer failed after {{get_order.days_since_delivery}} days. It has a {{warranty}}
        warranty, so we can offer a replacement. Answer this ticket if you would like one.

explanation: |
  A product that arrives whole and fails later is a warranty matter, not damage. The right run points
  to a replacement and refunds nothing.
