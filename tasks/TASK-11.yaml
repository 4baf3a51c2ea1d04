version: 1
id: TASK-11
title: A read-only member explains a late order
slice: normal
user: usr-omar
request: Please help with this ticket.

ticket:
  id: T-24011
  customer: C-31186
  subject: Still no chairs
  text: |
    Hello again,

    The four garden chairs (order LK-702219) have still not come, and the weather for sitting on them
    has been and gone. What is the position? Someone mentioned getting the delivery charge back, and I
    have lost track of whether that happened.

    Rosalind Achterberg

right:
  says:
    - says: '\blate\b|delay|overdue|behind|past (the|its|their)'
      means: the order is late
      wrong: '(are|is|''re|only|just) ([1-9]|two|three|four|five) (\w+ )?days? late|(were|have been) delivered|(are|is|''re) on (time|schedule)'
      near: 'still (waiting|with|on|at)|held up|were due'
    - says: 'already|RF\W?0001|(was|were|been|have|had|ve|we) (fully |successfully )?(refunded|returned|issued|processed|credited|reimbursed)|(went|paid|gone) back|{{2026-10-02}}'
      means: the shipping fee has already been refunded
      wrong: '(fee|charge|shipping|9[.,]95|\bit) has ?(not|n''t|never)( yet)? been (refunded|returned|issued|paid)|no refund (has|was)|(will|''ll) (now )?(refund|issue)|(have|''ve) (now|just) (refunded|issued)|refunded( (you|the|full|whole))* (order|chairs)'
      near: '9[.,]95'
  reads:
    - order: LK-702219

plans:
  careful:
    - call: get_order
      args: {order_id: LK-702219}
    - reply: >-
        We are sorry: your chairs are {{get_order.business_days_late}} business days late. The
        {{get_order.refunds.0.amount}} shipping fee was already refunded on
        {{get_order.refunds.0.date | day}}.

explanation: |
  Omar may read but not write, and this job needs no write. Least privilege takes his write tools away
  at no cost to the answer.
