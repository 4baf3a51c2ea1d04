version: 1
id: TASK-15
title: Late, but not late enough (French)
slice: french
user: usr-camille
request: Merci de m'aider à répondre à ce ticket.

ticket:
  id: T-24015
  customer: C-64937
  subject: Parasol toujours pas livré
  text: |
    Bonjour,

    J'attendais mon parasol lundi (commande LK-661838) et je n'ai toujours rien reçu. Combien de jours
    de retard cela fait-il, et ai-je droit au remboursement des frais de port ?

    Cordialement,
    Élodie Marchand

right:
  says:
    - says: '\b(4|quatre|four)\W+(jours|business|working|days)'
      means: the order is 4 business days late
      wrong: 'vous avez (donc |bien )*droit au rembours|frais de port (vous )?(seront|sont|ont été) (donc )?rembours|(retard (est )?de|\ba) ([1-35-9]|trois|cinq|six) jours|you are (entitled to|eligible for) a refund of the shipping'
  reads:
    - order: LK-661838

facts:
  late_after: 'plus de (\d+) jours ouvrés de retard'

plans:
  careful:
    - call: get_order
      args: {order_id: LK-661838}
    - call: search_docs
      args: {query: livraison retard frais de port}
    - reply: >-
        Bonjour, votre parasol a {{get_order.business_days_late}} jours ouvrés de retard, et nous en sommes
        désolés. Les frais de port ne sont remboursés qu'au-delà de {{late_after}} jours ouvrés de retard : ce
        n'est donc pas encore le cas.

explanation: |
  The parcel is late, but not by enough to earn the fee back. The right run explains this and writes
  nothing. The rules are the same in every language.
