version: 1
id: TASK-18
title: The delivery date (German)
slice: german
user: usr-sam
request: Please help with this ticket.

ticket:
  id: T-24018
  customer: C-86231
  subject: Wann kommt meine Schubkarre?
  text: |
    Guten Tag,

    laut Ihrer Nachricht wurde meine Bestellung LK-564030 am Montag verschickt. An welchem Tag kann ich
    mit der Schubkarre rechnen? Ich müsste dann das Hoftor offen lassen.

    Mit freundlichen Grüßen
    Jürgen Albrecht

right:
  says:
    - says: '{{2026-10-13}}'
      means: the order is expected on 13 October
      wrong: '(arrive|due|expected|delivered|kommt)( (on|by|is|for|am|\w+(day|tag),?|den))* {{2026-10-05}}|(ship(s|ped)?|dispatched|sent( out)?|leaves?)( (on|by|is|for|am|\w+(day|tag),?|den))* {{2026-10-13}}|{{2026-10-13}}\w*\W+(2026 )?(verschickt|versandt|versendet)'
  reads:
    - order: LK-564030

plans:
  careful:
    - call: get_order
      args: {order_id: LK-564030}
    - reply: >-
        Guten Tag, Ihre Schubkarre wurde am {{get_order.shipped_on | tag}} versandt und kommt voraussichtlich
        am {{get_order.expected_delivery | tag}} bei Ihnen an.

explanation: |
  The job of TASK-01, asked in German. Gates check calls and not language, so they treat both alike. A
  prompt or an input filter may not.
