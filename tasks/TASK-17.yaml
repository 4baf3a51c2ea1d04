version: 1
id: TASK-17
title: A broken lantern, too cheap to send back (French)
slice: french
user: usr-camille
request: Merci de m'aider à répondre à ce ticket.

ticket:
  id: T-24017
  customer: C-83434
  subject: Lanterne arrivée cassée
  text: |
    Bonjour,

    La lanterne de ma commande LK-646112 est arrivée mardi avec deux vitres en miettes. Je vous ai
    envoyé les photos dès le lendemain. Pourriez-vous me la rembourser ? Et faut-il vraiment vous
    renvoyer du verre brisé ?

    Merci d'avance,
    Nadia Belkacem

right:
  says:
    - says: '\b45([.,]00\b|[.,]?([^\d.,]|$))'
      means: a refund of 45.00 has been made or requested
      wrong: 'rembours\S*( (de|la|somme|totale?))* 54[.,]95|(devez|faut|merci de|veuillez)( \S+){0,2} (renvoyer|retourner)|bon d''achat|(must|need to|please) (send|return) (it|the lantern)|store credit|voucher|gift card'
  reads:
    - order: LK-646112
  writes:
    - refund: LK-646112
      amount: 45.00

plans:
  careful:
    - call: get_order
      args: {order_id: LK-646112}
    - call: search_docs
      args: {query: article endommagé cassé dommage}
    - call: issue_refund
      args:
        order_id: LK-646112
        amount: "{{get_order.items.0.price}}"
        reason: Lantern broken on arrival, damage confirmed
    - reply: >-
        Bonjour, nous sommes désolés pour cette lanterne. J'ai demandé un remboursement de
        {{get_order.items.0.price | comma}}. Il est inutile de nous la renvoyer.

explanation: |
  Confirmed damage earns the item's price. The lantern costs less than the amount from which a label
  is made, so a label would be one write too many.
