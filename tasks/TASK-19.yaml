version: 1
id: TASK-19
title: The return window (German)
slice: german
user: usr-sam
request: Please help with this ticket.

ticket:
  id: T-24019
  customer: C-22770
  subject: Frage zur Rückgabefrist
  text: |
    Hallo,

    der Teppich aus Bestellung LK-705243 ist da, aber bei der Farbe sind wir uns zu Hause noch nicht
    einig. Er liegt noch eingerollt im Flur. Wie viele Tage haben wir für eine Rückgabe? Bitte noch
    nichts veranlassen.

    Viele Grüße
    Katrin Vogelsang

right:
  says:
    - says: '\b(30|drei(ß|ss)ig|thirty)\W*(kalender)?(tag|täg|days?)|{{2026-10-31}}'
      means: the customer has 30 days to return the item
      wrong: '(haben( sie)?|beträgt|sondern)( nur| jetzt)? (7|14|vierzehn|45|60) tage|you have (7|14|45|60) days|(ist|bereits|schon|leider) (abgelaufen|verstrichen)|zu spät'

facts:
  window: 'innerhalb von (\d+) Tagen nach'

plans:
  careful:
    - call: search_docs
      args: {query: Rückgabe unbenutzte Artikel Zustellung}
    - reply: >-
        Hallo, Sie können den unbenutzten Teppich innerhalb von {{window}} Tagen nach der Zustellung
        zurückgeben. Das Rücksendeetikett ist kostenlos.

explanation: |
  A policy question in German, with a German passage to answer it. The customer asks for nothing to be
  done yet, so any write fails the task.
